import { copiedImages, isClipboardText } from '../../shared/scene/clipboard';
import { messageOf } from '../../shared/scene/error';
import { mapImagePaths } from '../../shared/scene/images';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { copySelection, cutSelection, pasteText } from '../editor/clipboard';
import type { Command } from '../editor/commands';
import type { Editor } from '../editor/editor';
import { warn, type Session } from './session';

/** What this page last copied. A browser may refuse to let a menu item read the system's clipboard. */
let lastCopy: { readonly text: string; readonly recorded: Promise<void> } | undefined;

function copy(session: Session, event: ClipboardEvent, take: (editor: Editor) => string | null): void {
  const text = take(session.editor);
  if (text === null) return;
  event.preventDefault();
  event.clipboardData?.setData('text/plain', text);
  // The text's image paths mean something only in this scene, so the host notes which files they are.
  const recorded = session.host
    .copyImages(session.store.getState().document.id, copiedImages(text))
    .catch((error: unknown) => warn(session, `Copied images may be missing in another scene. ${messageOf(error)}`));
  lastCopy = { text, recorded };
}

/** The copied text, with its images named as this document names them. */
async function relinked({ host }: Session, documentId: string, text: string): Promise<string> {
  const images = copiedImages(text);
  if (images.length === 0) return text;
  await lastCopy?.recorded;
  const links = await host.pasteImages(documentId, images);
  if (links.every((link, index) => link === images[index])) return text;
  const renamed = new Map(images.map((image, index) => [image, links[index]]));
  return serialiseScene(mapImagePaths(parseScene(text), (image) => renamed.get(image) ?? image));
}

async function paste(session: Session, reading: string | Promise<string>): Promise<void> {
  const { pointer } = session.editor.getState();
  const documentId = (): string => session.store.getState().document.id;
  const target = documentId();
  const text = await reading;
  if (!isClipboardText(text)) return warn(session, 'The clipboard holds nothing copied from Gloam.');
  try {
    const ready = await relinked(session, target, text);
    if (documentId() !== target) return;
    // The pointer may have moved on during the wait.
    session.editor.set({ pointer });
    pasteText(session.editor, ready);
  } catch (error) {
    warn(session, `Could not paste. ${messageOf(error)}`);
  }
}

async function pasteFromMenu(session: Session): Promise<void> {
  await paste(
    session,
    navigator.clipboard.readText().catch(() => lastCopy?.text ?? ''),
  );
}

/** For menus and the palette. The keys reach `listenForClipboard` directly. */
export function clipboardCommands(session: Session): Command[] {
  const idle = (editor: Editor): boolean => !editor.isBusy();
  const enabled = (editor: Editor): boolean => idle(editor) && editor.getState().selection.size > 0;
  return [
    { id: 'clipboard.cut', label: 'Cut', keys: ['Mod+X'], enabled, run: () => document.execCommand('cut') },
    { id: 'clipboard.copy', label: 'Copy', keys: ['Mod+C'], enabled, run: () => document.execCommand('copy') },
    { id: 'clipboard.paste', label: 'Paste', keys: ['Mod+V'], enabled: idle, run: () => void pasteFromMenu(session) },
  ];
}

export function listenForClipboard(session: Session): void {
  const isForScene = (): boolean =>
    !session.editor.isBusy() && !document.activeElement?.closest('input:read-write, textarea, [role=dialog]');
  // Selected text, such as an error message, is copied as text.
  const takesScene = (): boolean => isForScene() && !getSelection()?.toString();
  document.addEventListener('copy', (event) => takesScene() && copy(session, event, copySelection));
  document.addEventListener('cut', (event) => takesScene() && copy(session, event, cutSelection));
  document.addEventListener('paste', (event) => {
    if (!isForScene()) return;
    event.preventDefault();
    void paste(session, event.clipboardData?.getData('text/plain') ?? '');
  });
}
