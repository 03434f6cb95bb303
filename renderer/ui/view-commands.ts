import type { Command } from '../editor/commands';
import type { Editor } from '../editor/editor';
import { selectedByKind } from '../editor/selection';
import type { EditorState } from '../editor/state';
import { showsBaked } from '../viewport/baked-view';
import { PLAY_COMMAND } from './play/command';
import { PREVIEW_COMMAND } from './preview/command';

/** A command that switches something on, and so shows as pressed or ticked. */
interface Switch {
  readonly label: string;
  readonly keys: readonly string[];
  readonly isOn: (state: EditorState) => boolean;
  readonly change: (state: EditorState) => Parameters<Editor['set']>[0];
  readonly enabled?: (state: EditorState) => boolean;
}

const mode = (view: EditorState['view'], label: string, key: string): Switch => ({
  label,
  keys: [key],
  isOn: (state) => state.view === view,
  change: () => ({ view }),
});

const snap = (target: keyof EditorState['snapping'], label: string, keys: string[] = []): Switch => ({
  label,
  keys,
  isOn: ({ snapping }) => snapping[target],
  change: ({ snapping }) => ({ snapping: { ...snapping, [target]: !snapping[target] } }),
});

const flag = (
  name: 'testLamp' | 'showGameCamera' | 'playing' | 'wheelZooms',
  label: string,
  ...keys: string[]
): Switch => ({
  label,
  keys,
  isOn: (state) => state[name],
  change: (state) => ({ [name]: !state[name] }),
});

const SWITCHES: Readonly<Record<string, Switch>> = {
  'view.mode.lit': mode('lit', 'Lit', '2'),
  'view.mode.unlit': mode('unlit', 'Unlit', '3'),
  'view.mode.light': mode('light', 'Light only', '4'),
  'view.mode.overexposure': mode('overexposure', 'Overexposure', '5'),
  'view.grid': {
    label: 'Grid',
    keys: ['G'],
    isOn: ({ grid }) => grid.visible,
    change: ({ grid }) => ({ grid: { ...grid, visible: !grid.visible } }),
  },
  'view.snap.grid': snap('grid', 'Snap to grid', ['Shift+G']),
  'view.snap.vertex': snap('vertex', 'Snap to vertices'),
  'view.snap.edge': snap('edge', 'Snap to edges'),
  'view.baked': {
    label: 'Baked light',
    keys: ['Shift+B'],
    isOn: showsBaked,
    change: (state) => ({ showBaked: !showsBaked(state) }),
  },
  'view.solo': {
    label: 'Solo selected lights',
    keys: ['Shift+S'],
    isOn: ({ solo }) => solo !== null,
    enabled: (state) => state.solo !== null || selectedByKind(state).light.length > 0,
    change: (state) => ({ solo: state.solo ? null : new Set(selectedByKind(state).light.map(({ id }) => id)) }),
  },
  'view.testLamp': flag('testLamp', 'Test lamp', 'T'),
  'view.gameCamera': flag('showGameCamera', 'Game camera frame', 'Shift+C'),
  'view.play': flag('playing', 'Play animations', 'Shift+P'),
  'view.wheelZooms': flag('wheelZooms', 'Scrolling always zooms'),
};

export const VIEW_COMMANDS: readonly Command[] = [
  PLAY_COMMAND,
  PREVIEW_COMMAND,
  ...Object.entries(SWITCHES).map(([id, entry]): Command => ({
    id,
    label: entry.label,
    keys: entry.keys,
    enabled: (editor) => entry.enabled?.(editor.getState()) ?? true,
    run: (editor) => editor.set(entry.change(editor.getState())),
  })),
];

/** Whether a command that switches something is on. Undefined for the others. */
export function isChecked(id: string, state: EditorState): boolean | undefined {
  if (id === 'view.toggleLighting') return state.view === 'lit';
  if (id === 'view.toggleOverlay') return state.showOverlay;
  return id.startsWith('tool.') ? id === `tool.${state.tool}` : SWITCHES[id]?.isOn(state);
}
