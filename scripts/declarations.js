// The library's type declarations. The scene's types are inferred from zod, which a game does not install, so a module
// that holds schemas is declared with its types spelt out.
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const IMPORT = /(?<=from |import\()(['"])(.+?)\1/g;

/** Returns `{ fileName, code }` for each module that the entries' types reach, laid out as the source is. */
export function declarationsOf(root, entries) {
  const { config } = ts.readConfigFile(join(root, 'renderer/tsconfig.json'), ts.sys.readFile);
  const options = {
    ...ts.parseJsonConfigFileContent(config, ts.sys, join(root, 'renderer')).options,
    noEmit: false,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
  };
  const program = ts.createProgram(entries, options);
  const sources = new Set(entries.map((entry) => program.getSourceFile(entry)));
  const files = [];
  // A set's loop also visits what is added on the way.
  for (const source of sources) {
    const hasSchemas = source.text.includes("from 'zod'");
    const text = hasSchemas ? speltOut(program.getTypeChecker(), source) : withoutRegl(emitted(program, source));
    const code = text.replace(IMPORT, (quoted, _quote, name) => {
      if (!name.startsWith('.')) return quoted;
      const { resolvedFileName } = ts.resolveModuleName(name, source.fileName, options, ts.sys).resolvedModule;
      sources.add(program.getSourceFile(resolvedFileName));
      // With the extension, it resolves under "nodenext" too.
      return `'./${relative(dirname(source.fileName), resolvedFileName).replaceAll('\\', '/').replace(/ts$/, 'js')}'`;
    });
    files.push({ fileName: relative(root, source.fileName).replace(/ts$/, 'd.ts'), code });
  }
  return files;
}

function emitted(program, source) {
  let text = '';
  program.emit(source, (_name, written) => (text = written), undefined, true);
  return text;
}

/** regl is bundled, so a game lacks its types. They occur only in what Gloam's own parts pass to each other. */
function withoutRegl(text) {
  return text.replace(/^import (?:type )?\{(.+)\} from 'regl';/m, (_line, names) =>
    names.replace(/(?:type )?(\w+),?/g, 'type $1 = unknown;').trim(),
  );
}

/** A module's exported types, without its values. */
function speltOut(checker, source) {
  const symbols = checker
    .getExportsOfModule(checker.getSymbolAtLocation(source))
    .map((symbol) => [symbol.name, symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol])
    .filter(([, symbol]) => symbol.flags & ts.SymbolFlags.Type);
  const names = new Map(symbols.map(([name, symbol]) => [checker.getDeclaredTypeOfSymbol(symbol), name]));
  const named = (type) => names.get(type) ?? spelt(type);

  function spelt(type) {
    if (type.isUnion() && !(type.flags & ts.TypeFlags.Boolean)) return `(${type.types.map(named).join(' | ')})`;
    if (checker.isTupleType(type)) return `readonly [${checker.getTypeArguments(type).map(named).join(', ')}]`;
    if (checker.isArrayType(type)) return `ReadonlyArray<${named(checker.getTypeArguments(type)[0])}>`;
    if (!(type.flags & ts.TypeFlags.Object)) return checker.typeToString(type);
    if (type.symbol?.name === 'Uint32Array') return 'Uint32Array';
    const indices = checker.getIndexInfosOfType(type).map((index) => `readonly [key: string]: ${named(index.type)}`);
    const fields = checker.getPropertiesOfType(type).map((field) => {
      const mark = field.flags & ts.SymbolFlags.Optional ? '?' : '';
      return `readonly ${field.name}${mark}: ${named(checker.getTypeOfSymbol(field))}`;
    });
    return `{ ${[...indices, ...fields].join('; ')} }`;
  }

  return [...names].map(([type, name]) => `export type ${name} = ${spelt(type)};\n`).join('');
}
