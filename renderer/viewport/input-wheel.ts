/** `wheelDeltaY` is not standard. It counts 120 for each notch, however far the system makes a notch scroll. */
type Scroll = Pick<WheelEvent, 'deltaMode' | 'deltaX' | 'deltaY'> & { readonly wheelDeltaY?: number };

const PIXEL_MODE = 0;
/** No trackpad starts a movement with so many pixels. */
const LARGE_STEP = 40;
/** High-resolution wheels report eighths of a notch. */
const FINEST_TICK = 120 / 8;
/** A trackpad has no notches, so its `wheelDeltaY` is just its pixels times this. */
const TRACKPAD_RATIO = -3;

/** Whether a movement that starts with this event is a mouse wheel's. Browsers do not say which device scrolled. */
export function comesFromWheel({ deltaMode, deltaX, deltaY, wheelDeltaY = 0 }: Scroll): boolean {
  if (deltaMode !== PIXEL_MODE) return true;
  if (deltaX !== 0) return false;
  const ticks =
    wheelDeltaY !== 0 && wheelDeltaY % FINEST_TICK === 0 && Math.abs(wheelDeltaY - TRACKPAD_RATIO * deltaY) > 1;
  return ticks || Math.abs(deltaY) >= LARGE_STEP;
}
