import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SceneError } from '../../shared/scene/error';
import { LIMITS } from '../../shared/scene/limits';
import { parseScene } from '../../shared/scene/parse';

const text = (fields) => JSON.stringify({ version: 1, size: [200, 100], ...fields });
const light = (fields = {}) => ({ position: [1, 2], ...fields });
const withProperties = (json) => `{"version": 1, "size": [2, 1],\n"properties": ${json}}`;

function refusal(source) {
  try {
    parseScene(source);
  } catch (error) {
    expect(error).toBeInstanceOf(SceneError);
    return error.message;
  }
  throw new Error('The scene was accepted');
}

describe('a valid scene', () => {
  it('needs only a version and a size', () => {
    expect(parseScene(text({}))).toEqual({
      version: 1,
      origin: [0, 0],
      gameCamera: [1280, 720],
      tilesets: [],
      presets: [],
      props: [],
      prefabs: [],
      markers: [],
      groups: [],
      zones: [],
      size: [200, 100],
      backgroundColor: '#ffffff',
      lighting: {
        ambient: '#404040',
        blur: 3,
        texelSize: 1,
        maxLuminosity: 2.5,
        bounces: 0,
        pixelLock: false,
        bands: 0,
        dither: false,
      },
      lights: [],
      hulls: [],
      layers: [],
    });
  });

  it('fills in the defaults of each kind, and ids from kind and index', () => {
    const scene = parseScene(
      text({
        lights: [light({ id: 'torch' }), light()],
        hulls: [
          {
            points: [
              [0, 0],
              [5, 1],
            ],
          },
        ],
        layers: [{}, { sprites: [{ image: 'a.png' }] }],
      }),
    );
    expect(scene.lights[1]).toMatchObject({ id: 'light-1', radius: 250, power: 1, castsShadows: true, enabled: true });
    expect(scene.hulls[0]).toMatchObject({ id: 'hull-0', holes: [], open: false, solid: false, enabled: true });
    expect(scene.layers[1]).toMatchObject({ id: 'layer-1', plane: 'background', space: 'world', visible: true });
    expect(scene.layers[1].sprites[0]).toMatchObject({ id: 'sprite-1-0', scale: [1, 1], opacity: 1, filter: 'linear' });
  });

  it('derives an id that is free when its first choice is taken', () => {
    const scene = parseScene(text({ lights: [light(), light({ id: 'light-0' })] }));
    expect(scene.lights.map(({ id }) => id)).toEqual(['light-0_', 'light-0']);
  });

  it('reads the same with a BOM and CRLF', () => {
    const plain = withProperties('{"é": "ü"}');
    expect(parseScene(`\uFEFF${plain.replaceAll('\n', '\r\n')}`)).toEqual(parseScene(plain));
  });

  it('may sit exactly at the limits', () => {
    const scene = parseScene(text({ origin: [-1e9, 1e8], size: [262144, 1], lighting: { blur: 128, texelSize: 2 } }));
    expect(scene.size[0] / scene.lighting.texelSize).toBe(LIMITS.texelsPerSide);
    expect(scene.lighting.blur / scene.lighting.texelSize).toBe(LIMITS.blurTexels);
  });
});

describe('a refusal names its cause', () => {
  it.each([
    ['', 'line 1, column 1: expected a value'],
    ['{\n  "version": 1\n  "size": [1, 2]\n}', 'line 3, column 3: expected ","'],
    ['\uFEFF{\r\n  "version": 1,\r\n}', 'line 3, column 1: expected a key'],
    ['{\n  // torch\n}', 'line 2, column 3: comments are not allowed'],
    ['{"size": [1, 2', 'line 1, column 15: expected "]"'],
    ['['.repeat(100_000), 'nested too deeply'],
  ])('broken JSON %#', (source, message) => {
    expect(refusal(source)).toContain(message);
  });

  it.each([
    [{ version: 2, sun: {} }, 'version 2, newer than'],
    [{ version: '1' }, 'version: expected 1, found "1"'],
    [{ size: undefined }, 'size: expected a list of numbers, but it is missing'],
    [{ size: [1, 2, 3] }, 'size: expected at most 2 items, found a list of 3'],
    [{ size: [131073, 1] }, 'size: spans more than 131072 texels'],
    [{ lighting: { blur: 33, texelSize: 0.5 } }, 'lighting.blur: spans more than 64 texels'],
    [{ lighting: { texelSize: 0 } }, 'lighting.texelSize: expected at least 0.0625, found 0'],
    [{ lighting: { ambiant: '#000000' } }, 'lighting: unknown key "ambiant"; did you mean "ambient"?'],
    [{ ligths: [] }, 'scene: unknown key "ligths"; did you mean "lights"?'],
    [{ lights: [null] }, 'lights[0]: expected an object, found null'],
    [
      { lights: [light({ id: 'torch', radius: -5 })] },
      'light "torch" (lights[0]), radius: expected more than 0, found -5',
    ],
    [{ lights: [light({ radius: 1e6 })] }, 'radius: expected at most 100000'],
    [{ lights: [light({ color: 'red' })] }, 'color: expected a colour such as "#ffcc88", found "red"'],
    [
      { lights: [light({ colour: '#ffffff' })] },
      'light "light-0" (lights[0]): unknown key "colour"; did you mean "color"?',
    ],
    [
      {
        hulls: [
          {
            id: 'h',
            points: [
              [0, 0],
              [1, '2'],
            ],
          },
        ],
      },
      'hull "h" (hulls[0]), points[1][1]: expected a number, found "2"',
    ],
    [{ hulls: [{ points: [[0, 0]] }] }, 'points: expected at least 2 items'],
    [{ layers: [{ space: 'screen' }] }, 'space: only a layer whose plane is "foreground"'],
    [
      { layers: [{ sprites: [{ id: 's', image: 'a\\b.png' }] }] },
      'sprite "s" (layers[0].sprites[0]), image: expected a path with forward',
    ],
    [{ layers: [{ sprites: [{ image: 'a', filter: 'cubic' }] }] }, 'filter: expected "nearest" or "linear"'],
    [
      { lights: [light({ id: 'a' })], layers: [{ sprites: [{ id: 'a' }] }] },
      'Duplicate id "a": both lights[0] and layers[0].sprites[0]',
    ],
    [{ properties: [] }, 'properties: expected an object'],
  ])('%j', (fields, message) => {
    expect(refusal(text(fields))).toContain(message);
  });

  it('counts entities before it looks at them', () => {
    const tooMany = Array(LIMITS.lights + 1).fill(0);
    expect(refusal(text({ lights: tooMany }))).toBe('The scene has 200001 lights; the limit is 200000');
    const half = { sprites: Array(LIMITS.sprites / 2 + 1).fill(0) };
    expect(refusal(text({ layers: [half, half] }))).toContain('1000002 sprites');
  });

  it('lists ten problems and counts the rest', () => {
    const lines = refusal(text({ lights: Array(25).fill({}) })).split('\n');
    expect(lines).toHaveLength(11);
    expect(lines[10]).toBe('and 15 more problems');
  });

  it('names a mistake that runs all through a big level', () => {
    const message = refusal(text({ hulls: [{ points: Array(150_000).fill(['1', '2']) }] }));
    expect(message).toContain('hull "hull-0" (hulls[0]), points[0][0]: expected a number, found "1"');
  });

  it('refuses properties that a save would change', () => {
    expect(refusal(withProperties('{"uid": 76561198012345677}'))).toContain('line 2, column 23 is too long');
    expect(refusal(withProperties('{"far": 1e999}'))).toContain('finite numbers');
    expect(refusal(withProperties(`{"a": ${'['.repeat(9000)}${']'.repeat(9000)}}`))).toContain('64 levels');
  });

  it('is a SceneError whatever stands where a list or setting should', () => {
    const key = fc.constantFrom('size', 'lighting', 'lights', 'hulls', 'layers', 'properties');
    const property = fc.property(key, fc.jsonValue({ maxDepth: 3 }), (name, value) => {
      expect(refusal(text({ [name]: value, origin: 'here' }))).toContain('origin: expected');
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
