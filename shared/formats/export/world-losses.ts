import type { Scene } from '../../scene/schema';
import type { ExportWarning } from './exporter';

/** For a target that takes the sun's baked light, and has nothing to draw the outdoor world with. */
export function worldLosses({ terrain, props, sun }: Scene): ExportWarning[] {
  const messages = [
    terrain &&
      'The terrain, its trees, grass and birds are not drawn: the export has its light, and its data in terrain.json.',
    props.length > 0 &&
      `${props.length === 1 ? '1 prop is' : `${props.length} props are`} not drawn: the export has the shadows, and the models in art/.`,
    sun?.dayLength !== undefined && 'The sun does not move: the export holds the hour at which its day starts.',
    sun?.times?.length && "Only the scene's own hour is shown: its further times are pages in lightmap.json.",
  ];
  return messages.flatMap((message) => (message ? { message } : []));
}
