import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';

export interface BakeCall {
  readonly mode: 'bake';
  readonly inputs: readonly string[];
  readonly out: string;
  readonly jobs: number | undefined;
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

export interface EditorCall {
  /** `edit` is a call with no mode flag, which prefers a desktop window. */
  readonly mode: 'edit' | 'serve';
  readonly file: string | undefined;
  readonly port: number | undefined;
  readonly open: boolean;
}

export type Call = BakeCall | ImportCall | CheckCall | RenderCall | EditorCall;

type Region = readonly [x: number, y: number, width: number, height: number];

interface Flags {
  serve?: true;
  bake?: true;
  import?: true;
  check?: true;
  render?: true;
  out?: string;
  jobs?: number;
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
  bake: ['bake', 'out', 'jobs', 'json'],
  import: ['import', 'out', 'json'],
  check: ['check', 'json'],
  render: ['render', 'out', 'view', 'region', 'time'],
};

const USAGE = `[FILE]
       gloam --serve [FILE] [--port N] [--no-open]
       gloam --bake INPUT... --out DIR [--jobs N] [--json]
       gloam --render FILE --out PIC.png [--view lit|unlit] [--region X,Y,W,H] [--time S]
       gloam --import MAP... --out DIR [--json]
       gloam --check INPUT... [--json]`;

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
    .option('--json', 'print the results of a bake, import or check as JSON')
    .option('--render', 'draw a scene with the live renderer')
    .addOption(new Option('--view <VIEW>', 'what to draw (default: lit)').choices(['lit', 'unlit']))
    .option('--region <X,Y,W,H>', "the part to draw (default: the scene's)", parseRegion)
    .option('--time <S>', 'the moment of animation to draw, in seconds (default: 0)', parseSeconds)
    .option('--import', 'write a linked scene for each level of a Tiled or LDtk map')
    .option('--check', 'list the problems of scene files, folders or globs')
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .configureOutput({ outputError: (message, write) => write(message.replace(/^error/, 'gloam')) })
    .showHelpAfterError('Run gloam --help for the usage.')
    .exitOverride();
}

/** Throws a CommanderError after printing help, the version, or what is wrong with the call. */
export function parseArguments(args: readonly string[]): Call {
  const command = defineCommand().parse(args, { from: 'user' });
  const refuse: (message: string) => never = (message) => command.error(`error: ${message}`);
  const flags = command.opts<Flags>();
  const inputs = command.args;
  const mode = (['bake', 'import', 'check', 'render', 'serve'] as const).find((name) => flags[name]) ?? 'edit';

  for (const option of command.options) {
    const key = option.attributeName();
    if (command.getOptionValueSource(key) !== 'cli' || FLAGS_OF_MODE[mode].includes(key)) continue;
    refuse(
      `${option.long} ${mode === 'edit' ? 'needs --bake, --import, --check or --render' : `does not go with --${mode}`}`,
    );
  }

  if (mode === 'bake') {
    if (inputs.length === 0) refuse('--bake needs a scene file, folder or glob');
    if (!flags.out) refuse('--bake needs --out DIR');
    return { mode, inputs, out: flags.out, jobs: flags.jobs, json: flags.json ?? false };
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
  if (mode !== 'render') return { mode, file, port: flags.port, open: flags.open };
  if (file === undefined) refuse('--render needs a scene file');
  if (!flags.out?.toLowerCase().endsWith('.png')) refuse('--render needs --out PIC.png');
  return { mode, file, out: flags.out, view: flags.view ?? 'lit', region: flags.region, time: flags.time ?? 0 };
}
