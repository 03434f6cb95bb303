import { boxAround, boxCorners } from '../../../shared/geometry/box';
import { createZone } from '../../../shared/scene/create';
import { addZones } from '../../../shared/scene/edits';
import { pathMachine } from './path';
import { nextName, type Tool } from './tool';

export const zoneTool: Tool = {
  id: 'zone',
  label: 'Ambient zone',
  key: 'A',
  hint: 'Drag a rectangle with an ambient light of its own, or click its corners and press Enter.',
  start: pathMachine({
    fewest: 3,
    dragged: (from, to) => (from[0] === to[0] || from[1] === to[1] ? [] : boxCorners(boxAround([from, to]))),
    add(editor, points) {
      const zone = createZone({ name: nextName('Zone', editor.getState().scene.zones), points });
      editor.edit((scene) => addZones(scene, [zone]), [zone.id]);
    },
  }),
};
