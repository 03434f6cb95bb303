import type { SourceMap } from '../../../shared/formats/source-map';
import type { LinkedMap } from '../../../shared/host/host';
import { chooseLevel } from '../link/level-chooser';
import type { Session } from '../session';

/** Reads a map, asking which level is meant if it has several. Undefined if the user backs out. */
export async function readChosenLevel(
  session: Session,
  documentId: string,
  map: string,
): Promise<LinkedMap<SourceMap> | undefined> {
  const first = await session.host.readMap(documentId, map);
  if (first.levels.length === 1) return first;
  const level = await chooseLevel(session, first.levels);
  if (level === undefined) return undefined;
  return level === first.source.id ? first : session.host.readMap(documentId, map, level);
}
