import { createStore, type StoreApi } from 'zustand/vanilla';
import type { SourceMap } from '../../shared/formats/source-map';
import type { DocumentInfo, ExportResult, Host, Preferences, Recovery, Startup } from '../../shared/host/host';
import type { PathRequest } from '../../shared/host/paths';
import { messageOf } from '../../shared/scene/error';
import { parseScene } from '../../shared/scene/parse';
import type { ExportSettings, Json, Scene } from '../../shared/scene/schema';
import { createEditor, type Editor } from '../editor/editor';
import type { EditorState } from '../editor/state';

export interface Choice {
  readonly label: string;
  readonly look?: 'primary' | 'danger';
}

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly Choice[];
}

export interface ExportAnswer {
  readonly settings: ExportSettings;
  /** Undefined asks for one. */
  readonly folder: string | undefined;
}

/** `answer` takes undefined when the dialog is dismissed. */
export type Dialog =
  | {
      readonly kind: 'export';
      readonly settings: ExportSettings;
      readonly folder: string | undefined;
      readonly answer: (answer?: ExportAnswer) => void;
    }
  | { readonly kind: 'question'; readonly question: Question; readonly answer: (choice?: Choice) => void }
  | { readonly kind: 'picker'; readonly request: PathRequest; readonly answer: (path?: string) => void };

export interface Notice {
  readonly tone: 'success' | 'warning';
  readonly text: string;
}

export interface SessionState {
  readonly document: DocumentInfo;
  readonly lastExport?: { readonly documentId: string; readonly settings: ExportSettings } & Pick<
    ExportResult,
    'warnings'
  >;
  /** Where the last image came from. */
  readonly imageFolder?: string;
  readonly dialog: Dialog | null;
  readonly notice: Notice | null;
  /** Why each image that failed to load did so, by path. */
  readonly imageErrors: ReadonlyMap<string, string>;
  /** Counts the times that the images were dropped, to be read from disk again. */
  readonly imageReloads: number;
  /** Why the linked map cannot be read now. Its last good version stays on screen. */
  readonly mapError: string | null;
  /** What the linked map holds that is missing or not supported. */
  readonly mapWarnings: readonly string[];
  readonly preferences: Preferences;
  readonly startScreen: boolean;
  /** Unsaved work from earlier launches, which the start screen offers. */
  readonly recoveries: readonly Recovery[];
  /** The export that is running. Editing goes on meanwhile. */
  readonly exporting: { readonly done: number; readonly total: number; readonly cancel: () => void } | null;
  /** Whether a file is being opened, saved or chosen. Only one is at a time. */
  readonly working: boolean;
}

/** One window: the editor, the file that it shows, and what is being asked of the user. */
export interface Session {
  readonly host: Host<SourceMap>;
  readonly editor: Editor;
  readonly store: StoreApi<SessionState>;
  readonly desktop: boolean;
}

export function createSession(host: Host<SourceMap>, { document, text, map, desktop, preferences }: Startup): Session {
  const store = createStore<SessionState>(() => ({
    document,
    dialog: null,
    notice: null,
    imageErrors: new Map(),
    imageReloads: 0,
    mapError: null,
    mapWarnings: [],
    preferences,
    startScreen: document.path === undefined && map === undefined,
    recoveries: [],
    exporting: null,
    working: false,
  }));
  return { host, store, desktop, editor: createEditor(parseScene(text)) };
}

export function warn({ store }: Session, text: string): void {
  store.setState({ notice: { tone: 'warning', text } });
}

/** Takes effect at once, and is kept for later launches. */
export function setPreference(session: Session, name: string, value: Json): void {
  session.store.setState(({ preferences }) => ({ preferences: { ...preferences, [name]: value } }));
  session.host.setPreference(name, value).catch((error: unknown) => {
    warn(session, `Could not keep the setting. ${messageOf(error)}`);
  });
}

/** The scene without the drag in progress: what is saved, and what long lists show so that drags stay cheap. */
export function settledScene(state: EditorState): Scene {
  return state.gestureStart?.scene ?? state.scene;
}
