import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { TARGETS } from '../../shared/formats/export/registry';
import type { ExportSettings } from '../../shared/scene/schema';
import type { BakeMode } from '../services/bake/folder';

export interface BakeCall {
  readonly mode: 'bake';
  readonly inputs: readonly string[];
  readonly out: string;
  readonly jobs: number | undefined;
  /** In place of the settings that each scene remembers. */
  readonly overrides: Partial<ExportSettings>;
  readonly bakeMode: BakeMode;
  readonly shard: Shard;
  readonly watch: boolean;
  readonly sheet: string | undefined;
  readonly json: boolean;
}

export interface ImportCall {
  readonly mode: 'import';
  readonly inputs: readonly string[];
  readonly out: string;
  readonly json: boolean;
}

export interface CheckCall {
  readonly mode: 'check';
  readonly inputs: readonly string[];
  readonly json: boolean;
}

export interface RenderCall {
  readonly mode: 'render';
  readonly file: string;
  readonly out: string;
  readonly view: 'lit' | 'unlit';
  readonly region: Region | undefined;
  readonly time: number;
}

export interface MapCall {
  readonly mode: 'map';
  readonly file: string;
  readonly region: Region | undefined;
}

export interface EditorCall {
  /** `edit` is a call with no mode flag, which prefers a desktop window. */
  readonly mode: 'edit' | 'serve';
  readonly file: string | undefined;
  readonly port: number | undefined;
  readonly open: boolean;
}

export type Call = BakeCall | ImportCall | CheckCall | RenderCall | MapCall | EditorCall;

type Region = readonly [x: number, y: number, width: number, height: number];

/** `index` counts from 1. */
type Shard = Readonly<Record<'index' | 'count', number>>;

interface Flags {
  serve?: true;
  bake?: true;
  import?: true;
  check?: true;
  render?: true;
  map?: true;
  out?: string;
  jobs?: number;
  target?: ExportSettings['target'];
  bits?: '8' | '16';
  blend?: ExportSettings['blend'];
  bakeLive?: true;
  force?: true;
  verify?: true;
  shard?: Shard;
  watch?: true;
  sheet?: string;
  json?: true;
  view?: 'lit' | 'unlit';
  region?: Region;
  time?: number;
  port?: number;
  open: boolean;
}

const MAX_JOBS = 256;

const FLAGS_OF_MODE: Readonly<Record<Call['mode'], readonly string[]>> = {
  edit: ['port', 'open'],
  serve: ['serve', 'port', 'open'],
  bake: [
    'bake',
    'out',
    'jobs',
    'json',
    'target',
    'bits',
    'blend',
    'bakeLive',
    'force',
    'verify',
    'shard',
    'watch',
    'sheet',
  ],
  import: ['import', 'out', 'json'],
  check: ['check', 'json'],
  map: ['map', 'region'],
  render: ['render', 'out', 'view', 'region', 'time'],
};

const USAGE = `[FILE]
       gloam --serve [FILE] [--port N] [--no-open]
       gloam --bake INPUT... --out DIR [--jobs N] [--target NAME] [--force | --verify]
                    [--shard I/N] [--watch] [--sheet PAGE.html] [--json]
       gloam --render FILE --out PIC.png [--view lit|unlit] [--region X,Y,W,H] [--time S]
       gloam --import MAP... --out DIR [--json]
       gloam --check INPUT... [--json]
       gloam --map FILE [--region X,Y,W,H]`;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

function parseRegion(text: string): Region {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  const [x = 0, y = 0, width = 0, height = 0] = numbers;
  if (numbers.length === 4 && numbers.every(Number.isFinite) && width > 0 && height > 0) {
    return [x, y, width, height];
  }
  throw new InvalidArgumentError('Expected X,Y,W,H with a positive width and height.');
}

function parseShard(text: string): Shard {
  const [index, count] = text.split('/').map(Number);
  if (/^\d{1,9}\/\d{1,9}$/.test(text) && index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Expected I/N, with I from 1 to N.');
}

function parseSheet(text: string): string {
  if (/\.html?$/i.test(text)) return text;
  throw new InvalidArgumentError('Expected the name of an .html file.');
}

function parseSeconds(text: string): number {
  if (/^\d{1,9}(\.\d*)?$|^\.\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number of seconds, from 0.');
}

function defineCommand(): Command {
  return new Command('gloam')
    .usage(USAGE)
    .description(
      'Edits and bakes lit 2D levels. FILE is a scene, or a Tiled or LDtk map; with none, the editor opens a sample.',
    )
    .argument('[inputs...]')
    .option('--serve', 'run the editor in a browser, and print its address')
    .option('--port <N>', 'the port to serve on (default: any free one)', wholeNumber(0, 65535))
    .option('--no-open', 'do not open a browser')
    .option('--bake', 'bake scene files, folders or globs to lightmap pages')
    .option('--out <PATH>', 'the folder for --bake or --import, or the PNG file for --render')
    .option('--jobs <N>', 'threads to bake with (default: one a core, up to 6)', wholeNumber(1, MAX_JOBS))
    .addOption(
      new Option('--target <NAME>', "what to export for (default: the scene's choice, or gloam)").choices(
        Object.keys(TARGETS),
      ),
    )
    .addOption(new Option('--bits <N>', 'bits for each channel of the image target').choices(['8', '16']))
    .addOption(new Option('--blend <MODE>', 'how the tiled target darkens the map').choices(['overlay', 'multiply']))
    .option('--bake-live', 'put live lights in the image or tiled target too, at rest')
    .option('--force', 'bake even what has not changed')
    .addOption(
      new Option('--verify', 'write nothing, and fail if a bake in DIR is stale').conflicts(['force', 'watch']),
    )
    .option('--shard <I/N>', 'bake only every Nth scene, starting with the Ith', parseShard)
    .option('--watch', 'keep running, and bake scenes again as their files change')
    .option('--sheet <PAGE.html>', 'write a contact sheet of the results', parseSheet)
    .option('--json', 'print the results of a bake, import or check as JSON')
    .option('--render', 'draw a scene with the live renderer')
    .addOption(new Option('--view <VIEW>', 'what to draw (default: lit)').choices(['lit', 'unlit']))
    .option('--region <X,Y,W,H>', "the part to draw or map (default: the scene's)", parseRegion)
    .option('--time <S>', 'the moment of animation to draw, in seconds (default: 0)', parseSeconds)
    .option('--import', 'write a linked scene for each level of a Tiled or LDtk map')
    .option('--check', 'list the problems of scene files, folders or globs')
    .option('--map', 'print a scene as an ASCII map')
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .configureOutput({ outputError: (message, write) => write(message.replace(/^error/, 'gloam')) })
    .showHelpAfterError('Run gloam --help for the usage.')
    .exitOverride();
}

function overridesOf({ target, bits, blend, bakeLive }: Flags): Partial<ExportSettings> {
  return {
    ...(target && { target }),
    ...(bits && { bits: bits === '8' ? 8 : 16 }),
    ...(blend && { blend }),
    ...(bakeLive && { bakeLive }),
  };
}

/** Throws a CommanderError after printing help, the version, or what is wrong with the call. */
export function parseArguments(args: readonly string[]): Call {
  const command = defineCommand().parse(args, { from: 'user' });
  const refuse: (message: string) => never = (message) => command.error(`error: ${message}`);
  const flags = command.opts<Flags>();
  const inputs = command.args;
  const mode = (['bake', 'import', 'check', 'render', 'map', 'serve'] as const).find((name) => flags[name]) ?? 'edit';

  for (const option of command.options) {
    const key = option.attributeName();
    if (command.getOptionValueSource(key) !== 'cli' || FLAGS_OF_MODE[mode].includes(key)) continue;
    refuse(
      `${option.long} ${mode === 'edit' ? 'needs --bake, --import, --check, --map or --render' : `does not go with --${mode}`}`,
    );
  }

  if (mode === 'bake') {
    if (inputs.length === 0) refuse('--bake needs a scene file, folder or glob');
    if (!flags.out) refuse('--bake needs --out DIR');
    const { out, jobs, json = false, shard = { index: 1, count: 1 }, watch = false, sheet } = flags;
    const bakeMode = flags.verify ? 'verify' : flags.force ? 'force' : 'update';
    return { mode, inputs, out, jobs, overrides: overridesOf(flags), bakeMode, shard, watch, sheet, json };
  }
  if (mode === 'import') {
    if (inputs.length === 0) refuse('--import needs a Tiled or LDtk map');
    if (!flags.out) refuse('--import needs --out DIR');
    return { mode, inputs, out: flags.out, json: flags.json ?? false };
  }
  if (mode === 'check') {
    if (inputs.length === 0) refuse('--check needs a scene file, folder or glob');
    return { mode, inputs, json: flags.json ?? false };
  }
  const [file] = inputs;
  if (inputs.length > 1) refuse(`expected one scene file, but got ${inputs.length}`);
  if (mode === 'edit' || mode === 'serve') return { mode, file, port: flags.port, open: flags.open };
  if (file === undefined) refuse(`--${mode} needs a scene file`);
  if (mode === 'map') return { mode, file, region: flags.region };
  if (!flags.out?.toLowerCase().endsWith('.png')) refuse('--render needs --out PIC.png');
  return { mode, file, out: flags.out, view: flags.view ?? 'lit', region: flags.region, time: flags.time ?? 0 };
}
