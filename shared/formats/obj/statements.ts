// The lines of an OBJ or MTL file, which share their syntax.
import { strFromU8 } from 'fflate';

export interface Statement {
  /** Counted from 1. */
  readonly line: number;
  readonly keyword: string;
  /** What follows the keyword, for names that hold spaces. */
  readonly rest: string;
  readonly words: readonly string[];
}

export function* statementsOf(bytes: Uint8Array): Generator<Statement> {
  const lines = strFromU8(bytes).split(/\r\n?|\n/);
  for (let i = 0; i < lines.length; i++) {
    const line = i + 1;
    const pieces = [lines[i].trim()];
    while (pieces[pieces.length - 1].endsWith('\\') && !pieces[0].startsWith('#') && i + 1 < lines.length) {
      pieces.push(pieces.splice(-1)[0].slice(0, -1), lines[++i].trim());
    }
    // A # inside a word is part of a name, as in "Material#2", and so is one before a digit, as in "Material #2".
    const text = pieces
      .join(' ')
      .replace(/^#.*|\s#(?!\d).*/, '')
      .trim();
    const [keyword, ...words] = text.split(/\s+/);
    if (keyword) yield { line, keyword, rest: text.slice(keyword.length).trim(), words };
  }
}
