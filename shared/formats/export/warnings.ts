import type { ExportWarning } from './exporter';

type Kind = 'Light' | 'Hull' | 'Zone' | 'Marker' | 'Layer' | 'Sprite' | 'Tileset';

/** A sentence such as `Light "Torch" (k3x9) flickers.`, where `rest` is all that follows the entity. */
export function warnAbout(kind: Kind, { id, name }: { id: string; name: string }, rest: string): ExportWarning {
  return { id, message: `${kind} ${name ? `${JSON.stringify(name)} (${id})` : JSON.stringify(id)} ${rest}` };
}
