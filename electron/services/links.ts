import { resolve } from 'node:path';
import { relativePath } from './files';
import { isNetworkPath, refuseNetworkPath } from './named-paths';

/** The files of one kind that a document may use: from the path that the page knows to the file on disk. */
export class Links {
  private readonly files = new Map<string, string>();
  /** The first path that each file was given. */
  private readonly links = new Map<string, string>();

  /** `base` is what the page's paths are relative to. */
  constructor(
    private readonly kind: string,
    private readonly base: string,
    entries: Iterable<readonly [string, string]>,
  ) {
    for (const [link, file] of entries) this.set(link, file);
  }

  get entries(): [string, string][] {
    return [...this.files];
  }

  /** Allows a file, and returns the page's path for it: the one it has, or else the one from `folder` if free. */
  add(file: string, folder = this.base): string {
    const known = this.links.get(file);
    if (known !== undefined && this.files.get(known) === file) return known;
    let link = relativePath(folder, file);
    while (this.files.has(link)) link = `./${link}`;
    this.set(link, file);
    return link;
  }

  /** Allows what a scene names. A network path stays out, so the scene still opens and can be mended. */
  addNamed(link: string): void {
    if (!isNetworkPath(link)) this.set(link, resolve(this.base, link));
  }

  set(link: string, file: string): void {
    this.files.set(link, file);
    if (this.files.get(this.links.get(file) ?? '') !== file) this.links.set(file, link);
  }

  find(link: string): string | undefined {
    return this.files.get(link);
  }

  allowed(link: string): string {
    const file = this.find(link);
    if (file) return file;
    refuseNetworkPath(link);
    throw new Error(`The ${this.kind} ${link} is not in the opened scene and was not chosen.`);
  }

  /** The path to write in a file in `folder`. One that still leads to its file keeps the user's spelling. */
  from(folder: string, link: string): string {
    const file = this.find(link) ?? resolve(this.base, link);
    return resolve(folder, link) === file ? link : relativePath(folder, file);
  }
}
