/** The folders that each folder may import directly. What those may import is allowed too. */
const LAYERS = {
  'shared/geometry': [],
  'shared/scene': ['shared/geometry'],
  'shared/lighting': ['shared/scene'],
  'shared/world': ['shared/scene'],
  'shared/bake': ['shared/lighting', 'shared/world'],
  'shared/formats': ['shared/bake'],
  'shared/host': ['shared/scene'],
  'shared/check': ['shared/formats', 'shared/host'],
  'renderer/engine': ['shared', 'shaders'],
  'renderer/render': ['renderer/world'],
  'renderer/runtime': ['renderer/engine'],
  'renderer/world': ['renderer/runtime'],
  'renderer/adapters': ['renderer/runtime'],
  'renderer/play': ['renderer/runtime'],
  'renderer/editor': ['shared'],
  'renderer/viewport': ['renderer/editor', 'renderer/world'],
  'renderer/ui': ['renderer/viewport', 'renderer/play'],
  'electron/services': ['shared'],
  'electron/server': ['electron/services'],
  'electron/cli': ['electron/server'],
  'electron/shell': ['electron/cli'],
};

const SOURCE = '^(shared|renderer|electron)/';
const REACT = 'react|react-dom';

const reachable = (folder) => [folder, ...(LAYERS[folder] ?? []).flatMap(reachable)];
const within = (folders) => `^(${folders.join('|')})/`;
const packages = (names) => `(^|/)node_modules/(@types/)?(${names})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.keys(LAYERS).map((folder) =>
      forbid(
        `layer-${folder.replace('/', '-')}`,
        { path: within([folder]) },
        { path: '^(shared|renderer|electron|shaders|scripts|tests)/', pathNot: within(reachable(folder)) },
      ),
    ),
    forbid('folder-not-listed-in-layers', { path: SOURCE, pathNot: within(Object.keys(LAYERS)) }, {}),
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    forbid('node-only-in-electron', { path: '^(shared|renderer)/' }, { dependencyTypes: ['core'] }),
    forbid('electron-only-in-shell', { pathNot: '^electron/shell/' }, { path: packages('electron') }),
    forbid('regl-only-in-passes', { pathNot: '^renderer/(engine|world)/' }, { path: packages('regl') }),
    forbid('react-only-in-views', { pathNot: '^renderer/(ui|viewport)/' }, { path: packages(REACT) }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
