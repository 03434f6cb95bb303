import * as z from 'zod';
import { createStore } from 'zustand/vanilla';
import type { Keymap } from '../editor/keys';
import { setPreference, type Session } from './session';

// The file can be edited by hand; an entry that makes no sense falls back to the defaults.
const remembered = z.object({
  keys: z.record(z.string(), z.array(z.string())).catch({}),
  panels: z.record(z.string(), z.number().min(0)).catch({}),
});

export const MAX_GRID_SIZE = 4096;

const aids = {
  grid: z.object({ visible: z.boolean(), size: z.int().min(1).max(MAX_GRID_SIZE) }),
  snapping: z.object({ grid: z.boolean(), vertex: z.boolean(), edge: z.boolean() }),
};

interface Workbench {
  readonly keys: Keymap;
  /** In CSS pixels, by the panel's name. Zero is a collapsed panel. */
  readonly panels: Readonly<Record<string, number>>;
  readonly sheet: 'palette' | 'shortcuts' | null;
}

/** How this window is arranged, whichever scene it shows. */
export const workbench = createStore<Workbench>(() => ({ keys: {}, panels: {}, sheet: null }));

export function closeSheet(): void {
  workbench.setState({ sheet: null });
}

/** Restores the grid, snapping and wheel setting of the last launch, and stores each change to them. */
function keepAids(session: Session): void {
  const { editor } = session;
  const { grid, snapping, wheelZooms } = session.store.getState().preferences;
  editor.set({
    grid: aids.grid.safeParse(grid).data ?? editor.getState().grid,
    snapping: aids.snapping.safeParse(snapping).data ?? editor.getState().snapping,
    wheelZooms: wheelZooms === true,
  });
  editor.store.subscribe((state, before) => {
    for (const name of ['grid', 'snapping', 'wheelZooms'] as const)
      if (state[name] !== before[name]) setPreference(session, name, state[name]);
  });
}

export function loadWorkbench(session: Session): void {
  const { keys = {}, panels = {} } = session.store.getState().preferences;
  keepAids(session);
  workbench.setState(remembered.parse({ keys, panels }));
}

/** Applies a change now, and stores it for the next launch. */
export function remember(session: Session, change: Partial<Omit<Workbench, 'sheet'>>): void {
  workbench.setState(change);
  for (const [name, value] of Object.entries(remembered.parse({ keys: {}, panels: {}, ...change }))) {
    if (name in change) setPreference(session, name, value);
  }
}
