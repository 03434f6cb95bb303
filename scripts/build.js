// Builds dist/node (the command, the Electron shell, the bake worker), dist/preload, dist/page (the editor),
// dist/lib (what games import) and dist/types (its declarations).
// Usage: node scripts/build.js [node|preload|page|lib|types]
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import writeFileAtomic from 'write-file-atomic';
import { stamp } from './stamp.js';

const root = fileURLToPath(new URL('..', import.meta.url));

// Names carry no hash: the files are only ever read from this machine's disk.
const output = { entryFileNames: '[name].js', chunkFileNames: 'chunk-[name].js' };

/** By the name that follows `gloam/` in an import. */
const LIBRARY = {
  runtime: join(root, 'renderer/runtime/index.ts'),
  world: join(root, 'renderer/world/index.ts'),
  phaser: join(root, 'renderer/adapters/phaser.ts'),
  pixi: join(root, 'renderer/adapters/pixi.ts'),
  play: join(root, 'renderer/play/index.ts'),
};

/** Games download the shaders as text, so their comments and indents go. */
const bareShaders = {
  name: 'bare-shaders',
  enforce: 'pre',
  async load(id) {
    if (!/\.(frag|vert|glsl)\?raw$/.test(id)) return null;
    const text = await readFile(id.replace(/\?raw$/, ''), 'utf8');
    return `export default ${JSON.stringify(text.replace(/ *\/\/.*|^ +/gm, ''))};`;
  },
};

const targets = {
  node: {
    root,
    plugins: [stamp],
    ssr: { noExternal: true, external: ['@cwasm/webp', 'electron', 'playwright-core', 'tinypool'] },
    build: {
      ssr: true,
      target: 'node20',
      rolldownOptions: {
        input: {
          cli: join(root, 'electron/cli/main.ts'),
          shell: join(root, 'electron/shell/main.ts'),
          'bake-worker': join(root, 'electron/services/bake/worker.ts'),
        },
        // Parsing is much of a short command's time. Names stay, for profiles and error reports.
        output: {
          ...output,
          // Node takes a millisecond to load even a tiny module. Each group holds all that its file imports.
          codeSplitting: {
            groups: [
              { name: 'page', test: /bake[\\/]encode\.ts$/, priority: 3 },
              { name: 'command', test: /cli[\\/]run\.ts$/, priority: 2 },
              { name: 'level', test: /(cli[\\/]bake|bake[\\/]level)\.ts$/, priority: 1 },
            ],
          },
          minify: { compress: true, mangle: false },
          comments: { legal: true, jsdoc: false, annotation: false },
        },
      },
    },
  },
  // A sandboxed window loads its preload script as one CommonJS file.
  preload: {
    root,
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: true,
      rolldownOptions: {
        input: join(root, 'electron/shell/preload.ts'),
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  page: {
    root: join(root, 'renderer'),
    base: './',
    plugins: [react()],
    build: {
      // The page's Content Security Policy allows no inline fonts.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: [join(root, 'renderer/index.html'), join(root, 'renderer/render.html')],
        output: { ...output, assetFileNames: '[name][extname]' },
      },
    },
  },
  lib: {
    root,
    // The world's worker is found beside the library, wherever a game puts that.
    base: './',
    worker: { format: 'es', rolldownOptions: { output: { entryFileNames: '[name].js' } } },
    plugins: [bareShaders],
    // Without regl's checks of our own calls, which are a quarter of its size.
    resolve: { alias: { regl: 'regl/dist/regl.unchecked.js' } },
    build: {
      lib: { entry: LIBRARY, formats: ['es'] },
      rolldownOptions: {
        external: ['phaser', 'pixi.js'],
        treeshake: { moduleSideEffects: false },
        // Vite leaves a library's white space in, and a page may load this one with no bundler.
        output: { ...output, minify: true, comments: { legal: true, jsdoc: false, annotation: false } },
      },
    },
  },
};

async function filesOf(name) {
  if (name === 'types') return (await import('./declarations.js')).declarationsOf(root, Object.values(LIBRARY));
  const config = targets[name];
  const result = await build({
    ...config,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // The notices of the bundled libraries and font ship beside them.
    build: { ...config.build, write: false, license: { fileName: 'LICENSES.md' } },
  });
  // A library has a result for each format.
  return [result].flat()[0].output;
}

/** Replaces files one by one, so that a running editor or test never finds the folder empty. */
async function buildTarget(name) {
  const files = await filesOf(name);
  const folder = join(root, 'dist', name);
  for (const file of files) {
    const path = join(folder, file.fileName);
    await mkdir(dirname(path), { recursive: true });
    const mode = file.fileName === 'cli.js' ? 0o755 : 0o644;
    await writeFileAtomic(path, file.code ?? Buffer.from(file.source), { mode, fsync: false });
  }
  const current = new Set(files.map((file) => file.fileName));
  for (const file of await readdir(folder, { recursive: true })) {
    if (/\.(js|css)$/.test(file) && !current.has(file.replaceAll(sep, '/')))
      await rm(join(folder, file), { force: true });
  }
}

// Test runners set this to "test", which would bundle React's development build.
process.env.NODE_ENV = 'production';

const known = [...Object.keys(targets), 'types'];
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
if (names.some((name) => !known.includes(name))) {
  console.error(`Usage: node scripts/build.js [${known.join('|')}]`);
  process.exit(2);
}
for (const name of names) await buildTarget(name);
