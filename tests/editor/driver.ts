import { COMMANDS } from '../../renderer/editor/commands';
import { createEditor } from '../../renderer/editor/editor';
import { commandsForKey } from '../../renderer/editor/keys';
import { parseScene } from '../../shared/scene/parse';

// prettier-ignore
const FILE = {
  version: 1,
  size: [1000, 600],
  lights: [{ id: 'torch', position: [200, 150], radius: 120 }, { id: 'lamp', position: [700, 420] }],
  hulls: [
    { id: 'room', points: [[20, 30], [980, 30], [980, 570], [20, 570]] },
    { id: 'crate', points: [[400, 180], [480, 180], [480, 240], [400, 240]], holes: [[[450, 200], [470, 200], [470, 220]]], solid: true },
  ],
  prefabs: [{ id: 'stove', sprite: { image: 'box.png' }, lights: [{ position: [10, 5] }] }],
  tilesets: [{ id: 'stone', image: 'box.png', tileSize: [80, 60], count: 1 }],
  layers: [
    { id: 'floor', tiles: { grid: { cellSize: [80, 60] }, tilesets: [{ tileset: 'stone', firstId: 1 }], chunks: [{ x: 0, y: 0, cells: ['', '', '0*2 1h'] }] }, sprites: [{ id: 'tiles', image: 'tiles.png' }] },
    { id: 'props', sprites: [{ id: 'box', image: 'box.png', position: [400, 180] }, { id: 'rug', image: 'box.png', position: [100, 400], rotation: 90 }] },
    { id: 'hud', plane: 'foreground', space: 'screen', sprites: [{ id: 'heart', image: 'box.png', position: [880, 60] }] },
  ],
};

/** An editor with no DOM, at 1:1, and the means to use it as a person would. */
export function drive(file = FILE) {
  const editor = createEditor(parseScene(JSON.stringify(file)));
  editor.resize([1000, 600]);
  editor.set({
    camera: { x: 0, y: 0, zoom: 1 },
    spriteImage: 'box.png',
    prefabId: 'stove',
    tileStamp: { columns: 1, rows: 1, tiles: [{ tileset: 'stone', tile: 0, flips: 0 }] },
    imageSizes: new Map([
      ['tiles.png', [1000, 600]],
      ['box.png', [80, 60]],
    ]),
  });
  const send = (type, point, shift = false) => editor.send({ type, point, shift });
  const state = editor.getState;
  return {
    editor,
    send,
    state,
    selected: () => [...state().selection].sort(),
    get: (id) =>
      [...state().scene.lights, ...state().scene.hulls, ...state().scene.layers.flatMap((layer) => layer.sprites)].find(
        (entity) => entity.id === id,
      ),
    click(point, shift = false) {
      for (const type of ['move', 'down', 'up']) send(type, point, shift);
    },
    drag(from, to, shift = false) {
      send('down', from, shift);
      send('move', [from[0] + 33, from[1] - 17], shift);
      send('move', to, shift);
      send('up', to, shift);
    },
    press(key, modifiers = {}) {
      const event = { key, ctrlKey: false, metaKey: false, shiftKey: false, altKey: false, ...modifiers };
      const [command] = commandsForKey(COMMANDS, event);
      if (command?.enabled(editor)) command.run(editor);
    },
  };
}
