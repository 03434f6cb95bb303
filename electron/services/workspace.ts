import { dirname, resolve } from 'node:path';
import type { DocumentInfo, OpenedDocument, SaveOptions, SaveResult } from '../../shared/host/host';
import { withProjectExtension, withSceneExtension, type DroppedFile, type PathPurpose } from '../../shared/host/paths';
import { SAMPLE_NAMES, type SampleName } from '../../shared/host/samples';
import { createScene } from '../../shared/scene/create';
import { serialiseScene } from '../../shared/scene/serialise';
import { SceneDocument } from './document';
import { findDropped } from './dropped';
import { noteRecentFile, recentFiles } from './preferences';
import { readRecovery } from './recovery';
import { isMapFile, readSceneFile, type SceneFile } from './scenes';

export interface WorkspaceOptions {
  /** The scene or map to show first. Without one, the first sample. */
  readonly file?: string | undefined;
  readonly samplePath: (name: SampleName) => string;
  /** Where dialogs start for a scene that has no file yet. */
  readonly startFolder: string;
}

const EXTENDED: Partial<Record<PathPurpose, (path: string) => string>> = {
  save: withSceneExtension,
  project: withProjectExtension,
};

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
    const chosen = EXTENDED[purpose]?.(resolve(path)) ?? resolve(path);
    this.choices.add(`${purpose} ${chosen}`);
    return chosen;
  }

  wasChosen(purpose: PathPurpose, path: string): boolean {
    return this.choices.has(`${purpose} ${path}`);
  }

  /** Looks where the user works: beside the open scene, where Gloam was started, and beside recent scenes. */
  async findDropped(id: string, file: DroppedFile): Promise<string | undefined> {
    const recent = (await recentFiles()).map((path) => dirname(path));
    const path = await findDropped(file, [this.document(id).info.folder, this.options.startFolder, ...recent]);
    return path && this.choose('open', path);
  }

  start(): Promise<OpenedDocument> {
    return this.current ? this.open(this.current) : this.openSample(SAMPLE_NAMES[0]);
  }

  async openSample(name: SampleName): Promise<OpenedDocument> {
    const { samplePath, startFolder } = this.options;
    const sample = samplePath(name);
    const file = await readSceneFile(sample);
    return this.show(SceneDocument.ofTemplate(sample, file, startFolder), file);
  }

  create(): DocumentInfo {
    const document = new SceneDocument(this.options.startFolder);
    this.documents.set(document.id, document);
    return document.info;
  }

  async open(path: string): Promise<OpenedDocument> {
    if (await isMapFile(path)) {
      const document = SceneDocument.ofMap(path);
      this.documents.set(document.id, document);
      return { document: document.info, text: serialiseScene(createScene()), map: document.linkMap(path) };
    }
    const file = await readSceneFile(path);
    return this.show(SceneDocument.ofFile(path, file), file);
  }

  async recover(id: string): Promise<OpenedDocument> {
    const file = await readRecovery(id);
    this.documents.get(id)?.stopWatching();
    const document = new SceneDocument(this.options.startFolder, file.state, id);
    // Claims the work, so that no other launch offers it too.
    await document.autosave(file.text).catch(() => undefined);
    return this.show(document, file);
  }

  /** The user chose each of these once, so they may be opened again. */
  async recentFiles(): Promise<string[]> {
    return (await recentFiles()).map((path) => this.choose('open', path));
  }

  async save(id: string, text: string, options: SaveOptions): Promise<SaveResult> {
    const result = await this.document(id).save(text, options);
    if (result.status === 'saved') await this.remember(result.document);
    return result;
  }

  async close(id: string): Promise<void> {
    const document = this.document(id);
    this.documents.delete(id);
    await document.close();
  }

  stopWatching(): void {
    for (const document of this.documents.values()) document.stopWatching();
  }

  document(id: string): SceneDocument {
    const document = this.documents.get(id);
    if (!document) throw new Error('That document is not open.');
    return document;
  }

  private async remember({ path }: DocumentInfo): Promise<void> {
    if (path === undefined) return;
    this.current = this.choose('open', path);
    await noteRecentFile(path);
  }

  private async show(document: SceneDocument, { text, scene }: SceneFile): Promise<OpenedDocument> {
    this.documents.set(document.id, document);
    await this.remember(document.info);
    if (scene.project === undefined) return { document: document.info, text };
    return { document: document.info, text, project: await document.readProject(scene.project, scene.prefabs) };
  }
}
