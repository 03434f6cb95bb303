import type { Editor } from './editor';

/** One record feeds the keyboard, the menus and the toolbar. */
export interface Command {
  readonly id: string;
  readonly label: string;
  /** Chords such as `Mod+Shift+Z`; menus show the first. */
  readonly keys: readonly string[];
  readonly enabled: (editor: Editor) => boolean;
  readonly run: (editor: Editor) => void;
}
