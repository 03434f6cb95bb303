// Writes small LDtk projects, on a grid of 8 pixels.

export const tile = (t, x, y, more = {}) => ({ px: [x, y], t, f: 0, a: 1, ...more });

export function layer(name, type, fields = {}) {
  const layerDefUid = { IntGrid: 1, Tiles: 2, AutoLayer: 3, Entities: 4 }[type] ?? 5;
  const __tilesetDefUid = type === 'Entities' ? null : 10;
  return {
    __identifier: name,
    __type: type,
    __cWid: 5,
    __cHei: 3,
    __gridSize: 8,
    __tilesetDefUid,
    layerDefUid,
    ...fields,
  };
}

/** From rows of digits, where a dot is empty. Each cell has the tile of its value's number. */
export function intGrid(name, rows, fields = {}) {
  const intGridCsv = [...rows.join('')].map((cell) => Number(cell) || 0);
  const [__cWid, __cHei] = [rows[0].length, rows.length];
  const autoLayerTiles = intGridCsv.map((value, i) => tile(value, (i % __cWid) * 8, Math.floor(i / __cWid) * 8));
  return layer(name, 'IntGrid', { __cWid, __cHei, intGridCsv, autoLayerTiles, ...fields });
}

export function entity(name, px, values = {}, fields = {}) {
  const fieldInstances = Object.entries(values).map(([__identifier, __value]) => ({ __identifier, __value }));
  return {
    __identifier: name,
    iid: `${name}-1`,
    defUid: 20,
    px,
    __pivot: [0.5, 0.5],
    width: 8,
    height: 8,
    fieldInstances,
    ...fields,
  };
}

export function level(name, layerInstances, fields = {}) {
  return {
    identifier: name,
    iid: `${name}-iid`,
    uid: 0,
    pxWid: 40,
    pxHei: 24,
    __bgColor: '#A0B0C0',
    layerInstances,
    ...fields,
  };
}

export function project(levels, { atlas = {}, layers = {}, entities = {}, ...fields } = {}) {
  const intGridValues = [
    { value: 1, identifier: 'walls' },
    { value: 2, identifier: 'ladder' },
    { value: 3, identifier: null },
  ];
  return {
    jsonVersion: '1.5.3',
    worldLayout: 'Free',
    defs: {
      layers: [1, 2, 3, 4].map((uid) => ({ uid, intGridValues: uid === 1 ? intGridValues : [], ...layers })),
      entities: [{ uid: 20, color: '#FF8800', ...entities }],
      tilesets: [
        { uid: 10, identifier: 'Cave', relPath: 'art/cave.png', __cWid: 3, __cHei: 2, tileGridSize: 8, ...atlas },
        {
          uid: 11,
          identifier: 'Internal_Icons',
          relPath: null,
          embedAtlas: 'LdtkIcons',
          __cWid: 32,
          __cHei: 64,
          tileGridSize: 16,
        },
      ],
    },
    levels,
    ...fields,
  };
}
