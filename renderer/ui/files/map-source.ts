import type { SourceMap } from '../../../shared/formats/source-map';
import type { LinkedMap } from '../../../shared/host/host';
import { messageOf } from '../../../shared/scene/error';
import type { Scene } from '../../../shared/scene/schema';
import { warn, type Session } from '../session';
import { count } from '../wording';

/** A linked scene's map, or why it cannot be read. Undefined for a scene with no link. */
export type MapOutcome = LinkedMap<SourceMap> | { readonly error: string } | undefined;

export async function readLinkedMap({ host }: Session, documentId: string, { link }: Scene): Promise<MapOutcome> {
  return (
    link && host.readMap(documentId, link.map, link.level).catch((error: unknown) => ({ error: messageOf(error) }))
  );
}

export const sourceOf = (map: MapOutcome): SourceMap | undefined => (map && 'source' in map ? map.source : undefined);

/** Shows how reading the map went. Each warning is announced once, and stays listed in the map panel. */
export function reportMap(session: Session, map: MapOutcome): void {
  const { store } = session;
  const before = store.getState();
  if (map && 'error' in map) {
    store.setState({ mapError: map.error });
    return warn(session, `The map cannot be read. ${map.error}`);
  }
  const mapWarnings = map?.warnings ?? [];
  const mended = before.mapError !== null && before.notice?.text.endsWith(before.mapError);
  store.setState({ mapError: null, mapWarnings, ...(mended && { notice: null }) });
  const known = new Set(before.mapWarnings);
  const [first, ...others] = mapWarnings.filter((warning) => !known.has(warning));
  if (first)
    warn(session, others.length > 0 ? `${first} The Map tab has ${count(others.length, 'more warning')}.` : first);
}

/**
 * Returns a function that reads the open scene's map again. If that fails, as it does while the map is half saved,
 * the last good version stays.
 */
export function mapRefresher(session: Session): () => Promise<void> {
  const { editor, store } = session;
  let latest = 0;
  return async () => {
    const turn = ++latest;
    const { id } = store.getState().document;
    const { scene } = editor.getState();
    const map = await readLinkedMap(session, id, scene);
    if (turn !== latest || store.getState().document.id !== id || !isSameLevel(scene, editor.getState().scene)) return;
    const source = sourceOf(map);
    try {
      if (source) editor.rebase(source);
      reportMap(session, map);
    } catch (error) {
      reportMap(session, { error: messageOf(error) });
    }
  };
}

export function isSameLevel({ link: a }: Scene, { link: b }: Scene): boolean {
  return a?.map === b?.map && a?.level === b?.level;
}
