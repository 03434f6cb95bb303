import { boxAround, boxCorners, type Box, type Point } from '../../shared/geometry/box';
import { attach, detach, goesWith } from '../../shared/scene/attachments';
import { findEntities, type Entity } from '../../shared/scene/entities';
import { reorderSprites, type Reorder } from '../../shared/scene/order';
import type { Scene } from '../../shared/scene/schema';
import { moveEach } from '../../shared/scene/transform';
import type { Command } from './command';
import { selectedByKind, selectionFrame } from './selection';
import { entityBox } from './shapes';
import type { EditorState } from './state';
import { rotation, scaling, transformSelection, type Motion } from './transform';

type Axis = 0 | 1;

interface Arrangement {
  readonly applies: (state: EditorState) => boolean;
  readonly change: (scene: Scene, state: EditorState) => Scene;
}

const low = (box: Box, axis: Axis): number => (axis ? box.minY : box.minX);
const span = (box: Box, axis: Axis): number => (axis ? box.maxY : box.maxX) - low(box, axis);

/** What moves on its own: the selection, less the lights and hulls that follow a selected sprite. */
function pieces(state: EditorState): { readonly entity: Entity; readonly box: Box }[] {
  return findEntities(state.scene, state.selection)
    .map((entity) => ({ entity, box: entityBox(state, entity) }))
    .filter(
      ({ entity: { value } }) => !('attachedTo' in value && value.attachedTo && state.selection.has(value.attachedTo)),
    );
}

function along(axis: Axis, by: number, entity: Entity, { camera }: EditorState): [string, Point] {
  const length = entity.kind === 'sprite' && entity.layer.space === 'screen' ? by * camera.zoom : by;
  return [entity.value.id, axis ? [0, length] : [length, 0]];
}

/** `share` is 0 for the left or top, a half for the middle, and 1 for the right or bottom. */
function aligned(axis: Axis, share: number): Arrangement {
  const line = (box: Box): number => low(box, axis) + share * span(box, axis);
  return {
    applies: ({ selection }) => selection.size > 1,
    change(scene, state) {
      const all = pieces(state);
      const target = line(boxAround(all.flatMap(({ box }) => boxCorners(box))));
      return moveEach(scene, new Map(all.map(({ entity, box }) => along(axis, target - line(box), entity, state))));
    },
  };
}

/** Makes the gaps equal, keeping the first and the last in place. */
function distributed(axis: Axis): Arrangement {
  const middle = (box: Box): number => low(box, axis) + span(box, axis) / 2;
  return {
    applies: ({ selection }) => selection.size > 2,
    change(scene, state) {
      const all = pieces(state).sort((a, b) => middle(a.box) - middle(b.box));
      if (all.length < 3) return scene;
      const before = all.slice(0, -1);
      const start = low(all[0].box, axis);
      const filled = before.reduce((sum, { box }) => sum + span(box, axis), 0);
      const gap = (low(all[before.length].box, axis) - start - filled) / before.length;
      let next = start;
      const deltas = before.map(({ entity, box }) => {
        const by = next - low(box, axis);
        next += span(box, axis) + gap;
        return along(axis, by, entity, state);
      });
      return moveEach(scene, new Map(deltas));
    },
  };
}

function aboutCentre(motion: Motion): Arrangement {
  return {
    applies: ({ selection }) => selection.size > 0,
    change(scene, state) {
      const frame = selectionFrame(state);
      return frame ? transformSelection(scene, state, motion, frame.centre) : scene;
    },
  };
}

function restacked(to: Reorder): Arrangement {
  return {
    applies: (state) => selectedByKind(state).sprite.length + selectedByKind(state).zone.length > 0,
    change: (scene, { selection }) => reorderSprites(scene, selection, to),
  };
}

const attached: Arrangement = {
  applies(state) {
    const { sprite, light, hull } = selectedByKind(state);
    return sprite.length === 1 && light.length + hull.length > 0;
  },
  change: (scene, state) => attach(scene, state.selection, selectedByKind(state).sprite[0].id),
};

const detached: Arrangement = {
  applies: ({ scene, selection }) =>
    selection.size > 0 &&
    [scene.lights, scene.hulls].some((parts) =>
      parts.some((part) => part.attachedTo !== undefined && goesWith(part, selection)),
    ),
  change: (scene, { selection }) => detach(scene, selection),
};

function command(name: string, label: string, { applies, change }: Arrangement, ...keys: string[]): Command {
  return {
    id: `arrange.${name}`,
    label,
    keys,
    enabled: (editor) => !editor.isBusy() && applies(editor.getState()),
    run: (editor) => editor.edit((scene) => change(scene, editor.getState()), undefined, label),
  };
}

export const ARRANGE_COMMANDS = [
  command('flipX', 'Flip horizontally', aboutCentre(scaling([-1, 1])), 'Shift+H'),
  command('flipY', 'Flip vertically', aboutCentre(scaling([1, -1])), 'Shift+V'),
  command('rotateRight', 'Rotate 90° right', aboutCentre(rotation(90)), 'Shift+R'),
  command('rotateLeft', 'Rotate 90° left', aboutCentre(rotation(-90))),
  command('alignLeft', 'Align left', aligned(0, 0)),
  command('alignCentre', 'Align centres', aligned(0, 0.5)),
  command('alignRight', 'Align right', aligned(0, 1)),
  command('alignTop', 'Align top', aligned(1, 0)),
  command('alignMiddle', 'Align middles', aligned(1, 0.5)),
  command('alignBottom', 'Align bottom', aligned(1, 1)),
  command('distributeX', 'Distribute horizontally', distributed(0)),
  command('distributeY', 'Distribute vertically', distributed(1)),
  command('front', 'Bring to front', restacked('front'), 'Mod+]'),
  command('forward', 'Bring forward', restacked('forward'), ']'),
  command('backward', 'Send backward', restacked('backward'), '['),
  command('back', 'Send to back', restacked('back'), 'Mod+['),
  command('attach', 'Attach to sprite', attached, 'Mod+G'),
  command('detach', 'Detach from sprite', detached, 'Mod+Shift+G'),
];
