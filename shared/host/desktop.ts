import type { PathRequest } from './paths';

export interface MenuItem {
  readonly command: string;
  readonly label: string;
  /** An Electron accelerator such as `CmdOrCtrl+Shift+S`. It is only shown: the page handles keys. */
  readonly shortcut?: string;
  readonly enabled?: boolean;
  readonly checked?: boolean;
}

/** The shell adds Quit to the menu labelled "File", and Cut, Copy and Paste to "Edit". */
export interface Menu {
  readonly label: string;
  readonly items: readonly (MenuItem | 'separator')[];
}

export type DesktopEvent =
  { readonly type: 'command'; readonly command: string } | { readonly type: 'save-and-close' | 'discard-and-close' };

/** Names the page's function, and the IPC channel behind it, that makes a dropped file a chosen path. */
export const DROP_BRIDGE = 'gloamChooseDropped';

/** What the Electron shell lends the server. A browser has none, and uses the in-page picker. */
export interface Desktop {
  choosePath(request: PathRequest): Promise<string | undefined>;
  setMenus(menus: readonly Menu[]): void;
  /** Returns a function that stops listening. */
  listen(listener: (event: DesktopEvent) => void): () => void;
}
