import { clamp } from '../../shared/geometry/scalar';
import { pan, toWorld, zoomTo, type ScreenPoint } from '../editor/camera';
import type { Editor } from '../editor/editor';
import { selectionFrame } from '../editor/selection';
import type { EditorState } from '../editor/state';
import type { PointerInput } from '../editor/tools/tool';
import { comesFromWheel } from './input-wheel';

const LEFT_BUTTON = 0;
/** Pointer events carry no click count. In milliseconds and CSS pixels. */
const DOUBLE_CLICK = { time: 400, distance: 4 };
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];
const PIXELS_PER_LINE = 16;
/** Zoom is e to the power of this for each pixel of a wheel turn or of a trackpad pinch. */
const ZOOM_RATE = 0.01;
/** A wheel notch reports far more pixels than a pinch does; this caps it at about a fifth. */
const MAX_ZOOM_PIXELS = 18;
/** Wheel events closer than this, in milliseconds, come from the same movement of the same device. */
const WHEEL_BURST = 150;

function toolCursor(state: EditorState): string {
  const { tool, hover, sketch, spriteImage } = state;
  if (tool === 'sprite' && spriteImage === null) return 'not-allowed';
  if (tool !== 'select') return sketch?.shape === 'path' && sketch.closes ? 'pointer' : 'crosshair';
  if (!hover) return 'default';
  if (hover.part !== 'scale') {
    return {
      body: 'move',
      door: 'pointer',
      radius: 'ew-resize',
      source: 'nesw-resize',
      aim: 'grab',
      cone: 'grab',
      rim: 'grab',
      end: 'crosshair',
      feather: 'grab',
      power: 'ns-resize',
      vertex: 'crosshair',
      midpoint: 'copy',
      rotate: 'grab',
    }[hover.part];
  }
  // During the drag the frame is not drawn, so there is no call to measure it at each step.
  const turn = state.gestureStart ? 0 : (selectionFrame(state)?.angle ?? 0);
  const eighth = Math.round((Math.atan2(hover.side[1], hover.side[0]) + turn) / (Math.PI / 4));
  return RESIZE_CURSORS.at(eighth % 4) ?? 'move';
}

function modifiers(event: MouseEvent | KeyboardEvent): Pick<PointerInput, 'shift' | 'alt' | 'ctrl'> {
  return { shift: event.shiftKey, alt: event.altKey, ctrl: event.ctrlKey || event.metaKey };
}

/** The centre of the pointers that pan, and how far apart two of them are. */
function grip(pointers: Iterable<ScreenPoint>): ScreenPoint & { readonly spread: number } {
  const [a = { x: 0, y: 0 }, b = a] = pointers;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** Turns the element's pointer and wheel events into tool events and camera moves, until `signal` aborts. */
export function listenForInput(element: HTMLElement, editor: Editor, signal: AbortSignal): void {
  const pressed = new Map<number, ScreenPoint>();
  let mode: 'hovering' | 'using' | 'panning' = 'hovering';
  let spaceHeld = false;
  /** True from a move of the focus until the pointer moves here: a mouse that only rests on the canvas claims no key. */
  let focusIsNewer = false;
  let lastPress = { time: -Infinity, x: 0, y: 0, clicks: 1 };
  /** Kept, since measuring lays the page out again whenever a panel has just changed. */
  let place: DOMRect | undefined;
  let wheel = { time: -Infinity, zooms: false };

  function locate({ clientX, clientY }: MouseEvent): ScreenPoint {
    const { left, top } = (place ??= element.getBoundingClientRect());
    return { x: clientX - left, y: clientY - top };
  }

  function send(type: PointerInput['type'], event: MouseEvent): void {
    const pointer = toWorld(editor.getState().camera, locate(event));
    const before = editor.getState().pointer;
    if (before?.[0] !== pointer[0] || before[1] !== pointer[1]) editor.set({ pointer });
    editor.send({ type, point: pointer, ...modifiers(event), clicks: lastPress.clicks });
  }

  function countClicks(event: PointerEvent): void {
    const { x, y } = locate(event);
    const again =
      event.timeStamp - lastPress.time < DOUBLE_CLICK.time &&
      Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_CLICK.distance;
    lastPress = { time: event.timeStamp, x, y, clicks: again ? lastPress.clicks + 1 : 1 };
  }

  /** A modifier takes effect in the middle of a drag without waiting for the pointer to move. */
  function changeModifier(event: KeyboardEvent): void {
    const { pointer } = editor.getState();
    if (mode !== 'using' || !pointer || event.repeat || !['Shift', 'Alt', 'Control', 'Meta'].includes(event.key))
      return;
    event.preventDefault();
    editor.send({ type: 'move', point: pointer, ...modifiers(event) });
  }

  function showCursor(): void {
    element.style.cursor = mode === 'panning' ? 'grabbing' : spaceHeld ? 'grab' : toolCursor(editor.getState());
  }

  function press(event: PointerEvent): void {
    // Taking the focus first lets a half-typed inspector field apply to the old selection.
    element.focus({ preventScroll: true });
    countClicks(event);
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, locate(event));
    if (mode === 'using') editor.interrupt();
    mode = pressed.size > 1 || spaceHeld || event.button !== LEFT_BUTTON ? 'panning' : 'using';
    if (mode === 'using') send('down', event);
    showCursor();
  }

  /** The dividers measure the page at each press that is not marked as handled, which they see on its way down. */
  function claimPress(event: PointerEvent): void {
    const onCanvas = event.composedPath().includes(element);
    if (onCanvas && event.pointerType === 'mouse' && event.button === LEFT_BUTTON) event.preventDefault();
  }

  function move(event: PointerEvent): void {
    focusIsNewer = false;
    const before = grip(pressed.values());
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, locate(event));
    if (mode !== 'panning') return send('move', event);
    const after = grip(pressed.values());
    const slid = pan(editor.getState().camera, after.x - before.x, after.y - before.y);
    editor.set({ camera: before.spread > 0 ? zoomTo(slid, (slid.zoom * after.spread) / before.spread, after) : slid });
  }

  function release(event: PointerEvent): void {
    if (!pressed.delete(event.pointerId)) return;
    if (mode === 'using' && event.type === 'pointerup') send('up', event);
    else if (mode === 'using') editor.interrupt();
    if (pressed.size === 0) mode = 'hovering';
    showCursor();
  }

  function leave(): void {
    if (!editor.isBusy()) editor.set({ hover: null, sketch: null, snapMark: null });
    editor.set({ pointer: null });
  }

  function scroll(event: WheelEvent): void {
    event.preventDefault();
    const zooms = event.timeStamp - wheel.time < WHEEL_BURST ? wheel.zooms : comesFromWheel(event);
    wheel = { time: event.timeStamp, zooms };
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const { camera, wheelZooms } = editor.getState();
    // A trackpad pinch arrives as a wheel event with Ctrl held.
    if (zooms || (wheelZooms && event.deltaY !== 0) || event.ctrlKey || event.metaKey) {
      const pixels = clamp(event.deltaY * unit, -MAX_ZOOM_PIXELS, MAX_ZOOM_PIXELS);
      editor.set({ camera: zoomTo(camera, camera.zoom * Math.exp(-pixels * ZOOM_RATE), locate(event)) });
    } else {
      editor.set({ camera: pan(camera, -event.deltaX * unit, -event.deltaY * unit) });
    }
    if (mode !== 'panning') send('move', event);
  }

  function holdSpace(event: KeyboardEvent): void {
    if (event.code !== 'Space') return;
    const typing = event.target instanceof Element && event.target.matches('input:read-write, textarea, select');
    spaceHeld = event.type === 'keydown' && !typing;
    // Over the viewport, Space must not also press whichever button has the focus.
    if (!typing && !focusIsNewer && element.matches(':hover')) event.preventDefault();
    showCursor();
  }

  function loseFocus(): void {
    spaceHeld = false;
    showCursor();
  }

  const forgetPlace = (): void => (place = undefined);
  const resizing = new ResizeObserver(forgetPlace);
  resizing.observe(element);
  signal.addEventListener('abort', () => resizing.disconnect());
  element.addEventListener('pointerenter', forgetPlace, { signal });
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', release, { signal });
  // On Linux, letting go of the middle button would paste.
  element.addEventListener('mouseup', (event) => event.button === 1 && event.preventDefault(), { signal });
  element.addEventListener('pointercancel', release, { signal });
  element.addEventListener('lostpointercapture', release, { signal });
  element.addEventListener('pointerleave', leave, { signal });
  element.addEventListener('wheel', scroll, { signal, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  window.addEventListener('pointerdown', claimPress, { signal, capture: true });
  window.addEventListener('keydown', changeModifier, { signal });
  window.addEventListener('keyup', changeModifier, { signal });
  window.addEventListener('keydown', holdSpace, { signal });
  window.addEventListener('keyup', holdSpace, { signal });
  window.addEventListener('focusin', ({ target }) => (focusIsNewer = target !== element), { signal });
  window.addEventListener('blur', loseFocus, { signal });
  signal.addEventListener('abort', editor.store.subscribe(showCursor));
}
