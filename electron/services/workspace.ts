import { resolve } from 'node:path';
import type { DocumentInfo, OpenedDocument, SaveOptions, SaveResult } from '../../shared/host/host';
import { withSceneExtension, type PathPurpose } from '../../shared/host/paths';
import { SceneDocument } from './document';
import { readSceneFile } from './scenes';

export interface WorkspaceOptions {
  /** The scene to show first. Without one, the sample. */
  readonly file?: string | undefined;
  readonly sample: string;
  /** Where dialogs start for a scene that has no file yet. */
  readonly startFolder: string;
}

/** One launch of the editor: its documents, and the paths that the user has chosen. */
export class Workspace {
  private readonly documents = new Map<string, SceneDocument>();
  private readonly choices = new Set<string>();
  /** The file last opened or saved, which a reloaded page comes back to. */
  private current: string | undefined;

  constructor(private readonly options: WorkspaceOptions) {
    this.current = options.file === undefined ? undefined : resolve(options.file);
  }

  /** Records the user's answer to a dialog, and returns the path as it will be used. */
  choose(purpose: PathPurpose, path: string): string {
    const chosen = purpose === 'save' ? withSceneExtension(resolve(path)) : resolve(path);
    this.choices.add(`${purpose} ${chosen}`);
    return chosen;
  }

  wasChosen(purpose: PathPurpose, path: string): boolean {
    return this.choices.has(`${purpose} ${path}`);
  }

  async start(): Promise<OpenedDocument> {
    if (this.current) return this.open(this.current);
    const { sample, startFolder } = this.options;
    const file = await readSceneFile(sample);
    return { document: this.add(SceneDocument.ofTemplate(sample, file, startFolder)), text: file.text };
  }

  create(): DocumentInfo {
    return this.add(new SceneDocument(this.options.startFolder));
  }

  async open(path: string): Promise<OpenedDocument> {
    const file = await readSceneFile(path);
    this.current = path;
    return { document: this.add(SceneDocument.ofFile(path, file)), text: file.text };
  }

  async save(id: string, text: string, options: SaveOptions): Promise<SaveResult> {
    const result = await this.document(id).save(text, options);
    if (result.status === 'saved') this.current = result.document.path;
    return result;
  }

  document(id: string): SceneDocument {
    const document = this.documents.get(id);
    if (!document) throw new Error('That document is not open.');
    return document;
  }

  private add(document: SceneDocument): DocumentInfo {
    this.documents.set(document.id, document);
    return document.info;
  }
}
