import { ChevronRight } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useEffect, useState, type ReactElement } from 'react';
import { toWorld, type ScreenPoint } from '../../editor/camera';
import type { Command } from '../../editor/commands';
import { hitsAt } from '../../editor/picking';
import { commandsOf } from '../commands';
import { useSession } from '../context';
import { menuSections } from '../menus';
import { MenuItems } from './MenuItems';

const RIGHT_BUTTON = 2;
/** The right button also pans; a press that travels further than this, in CSS pixels, opens no menu. */
const CLICK_DISTANCE = 4;

function Items(): ReactElement {
  const session = useSession();
  const usable = commandsOf(session).filter((command) => command.enabled(session.editor));
  const pick = (pattern: RegExp): Command[] => usable.filter(({ id }) => pattern.test(id));
  const arrange = menuSections(usable, 'Arrange');
  const sections = [
    pick(/^clipboard\./),
    pick(/^edit\.(duplicate|delete|selectAll)$/),
    pick(/^hull\./),
    pick(/^(light|sprite|prefab)\./),
    pick(/^view\.(solo|fit)/),
  ];
  return (
    <>
      <MenuItems parts={DropdownMenu} sections={sections.filter((section) => section.length > 0)} />
      {arrange.length > 0 && (
        <DropdownMenu.Sub>
          <DropdownMenu.Separator className="menu-separator" />
          <DropdownMenu.SubTrigger className="menu-item">
            <span className="menu-tick" />
            <span className="spacer">Arrange</span>
            <ChevronRight size={13} />
          </DropdownMenu.SubTrigger>
          <DropdownMenu.Portal>
            <DropdownMenu.SubContent className="menu" sideOffset={6} collisionPadding={8}>
              <MenuItems parts={DropdownMenu} sections={arrange} />
            </DropdownMenu.SubContent>
          </DropdownMenu.Portal>
        </DropdownMenu.Sub>
      )}
    </>
  );
}

/** What can be done to the thing under a right click, or to the selection on the keyboard's menu key. */
export function CanvasMenu({ canvas }: { canvas: HTMLElement }): ReactElement | null {
  const { editor } = useSession();
  const [at, setAt] = useState<ScreenPoint>();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let press: PointerEvent | undefined;

    function release(event: PointerEvent): void {
      if (event.button !== RIGHT_BUTTON || !press || editor.isBusy()) return;
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_DISTANCE) return;
      const { left, top } = canvas.getBoundingClientRect();
      const place = { x: event.clientX - left, y: event.clientY - top };
      const state = editor.getState();
      const hits = hitsAt(state, toWorld(state.camera, place));
      if (!hits.some(({ id }) => state.selection.has(id))) editor.select(hits.slice(0, 1).map(({ id }) => id));
      setAt(place);
    }

    function pressKey(event: KeyboardEvent): void {
      if (event.key !== 'ContextMenu' && !(event.key === 'F10' && event.shiftKey)) return;
      if (event.target instanceof Element && event.target.closest('input, textarea, [role=dialog]')) return;
      event.preventDefault();
      setAt({ x: canvas.clientWidth / 2, y: canvas.clientHeight / 3 });
    }

    canvas.addEventListener('pointerdown', (event) => (press = event), { signal });
    canvas.addEventListener('pointerup', release, { signal });
    window.addEventListener('keydown', pressKey, { signal });
    return () => listening.abort();
  }, [canvas, editor]);

  if (!at) return null;
  const close = (): void => {
    // Paste goes to where the menu was opened, though the pointer has since left the canvas for the menu.
    editor.set({ pointer: toWorld(editor.getState().camera, at) });
    setAt(undefined);
  };
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={close}>
      <DropdownMenu.Trigger asChild>
        <span aria-label="Canvas" style={{ position: 'absolute', left: at.x, top: at.y }} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          side="right"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          loop
          // Windows asks for its own menu on release, by which time this one may be under the pointer.
          onContextMenu={(event) => event.preventDefault()}
        >
          <Items />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
