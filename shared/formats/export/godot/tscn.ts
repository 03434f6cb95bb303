// A tree of nodes, and its text as a scene file of Godot 3 or 4.
import type { Json } from '../../../scene/schema';
import { text, variant, type Version } from './values';

/** Each value as the file spells it. Undefined leaves Godot's default. */
export type Fields = Readonly<Record<string, string | undefined>>;

export interface GodotNode {
  /** Any text: what Godot forbids is replaced, and twins are numbered. */
  readonly name: string;
  readonly type: string;
  readonly fields?: Fields;
  /** Becomes the node's metadata "gloam", which the level's script and the game read. */
  readonly data?: Readonly<Record<string, Json>> | undefined;
  readonly children?: readonly GodotNode[];
}

interface Entity {
  readonly id: string;
  readonly name: string;
  readonly properties?: Record<string, Json> | undefined;
}

/** The name and metadata of the node that stands for an entity. */
export function identity(
  { id, name, properties = {} }: Entity,
  more: Record<string, Json> = {},
): Pick<GodotNode, 'name' | 'data'> {
  return { name: name || id, data: { id, name, properties, ...more } };
}

const lines = (fields: Fields): string =>
  Object.entries(fields)
    .map(([key, value]) => (value === undefined ? '' : `${key} = ${value}\n`))
    .join('');

/** Collects the resources that nodes refer to, each once, and writes the file. */
export class SceneFile {
  readonly version: Version;
  private readonly externals = new Map<string, number>();
  /** In order of first use, so each follows those that it refers to, as Godot requires. */
  private readonly internals = new Map<string, { type: string; body: string; id: number }>();

  constructor(version: Version) {
    this.version = version;
  }

  /** Godot resolves the path against the scene file, so the folder may lie anywhere in a project. */
  external(type: string, path: string): string {
    const key = `path=${text(path)} type="${type}"`;
    const id = this.externals.get(key) ?? this.externals.size + 1;
    this.externals.set(key, id);
    return `ExtResource(${this.id(id)})`;
  }

  texture(path: string): string {
    return this.external(this.version === 3 ? 'Texture' : 'Texture2D', path);
  }

  internal(type: string, fields: Fields): string {
    const body = lines(fields);
    const resource = this.internals.get(type + body) ?? { type, body, id: this.internals.size + 1 };
    this.internals.set(type + body, resource);
    return `SubResource(${this.id(resource.id)})`;
  }

  /** The file's text, in parts. */
  serialise(root: GodotNode): string[] {
    const steps = this.externals.size + this.internals.size + 1;
    const parts = [`[gd_scene load_steps=${steps} format=${this.version - 1}]\n`];
    for (const [key, id] of this.externals) parts.push(`\n[ext_resource ${key} id=${this.id(id)}]\n`);
    for (const { type, body, id } of this.internals.values())
      parts.push(`\n[sub_resource type="${type}" id=${this.id(id)}]\n${body}`);

    const add = ({ type, fields = {}, data, children = [] }: GodotNode, name: string, parent?: string): void => {
      const meta =
        data && (this.version === 3 ? { __meta__: variant({ gloam: data }) } : { 'metadata/gloam': variant(data) });
      const place = parent === undefined ? '' : ` parent=${text(parent)}`;
      parts.push(`\n[node name=${text(name)} type="${type}"${place}]\n${lines({ ...fields, ...meta })}`);
      const path = parent === undefined ? '.' : parent === '.' ? name : `${parent}/${name}`;
      const unique = siblingNames();
      for (const child of children) add(child, unique(child.name), path);
    };
    add(root, siblingNames()(root.name));
    return parts;
  }

  private id(id: number): string {
    return this.version === 3 ? String(id) : `"${id}"`;
  }
}

function siblingNames(): (wanted: string) => string {
  /** For each name in use, the last number given to a twin. */
  const taken = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/[.:@/"%\\\p{Cc}\p{Cs}]/gu, '_').trim() || '_';
    let name = stem;
    for (let count = taken.get(stem) ?? 1; taken.has(name);) {
      taken.set(stem, ++count);
      name = `${stem}${count}`;
    }
    taken.set(name, 1);
    return name;
  };
}
