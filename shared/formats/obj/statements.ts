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

/** A # inside a word is part of a name, as in "Material#2". In a name, so is one that starts it or precedes a digit. */
const COMMENT = /(?:^|\s)#.*/s;
const NAMED = /^((?:newmtl|usemtl|mtllib|map_kd)\s+\S.*?)(?:\s#(?!\d).*)?$/is;

const withoutComment = (line: string): string => (NAMED.exec(line)?.[1] ?? line.replace(COMMENT, '')).trimEnd();

export function* statementsOf(bytes: Uint8Array): Generator<Statement> {
  const lines = strFromU8(bytes).split(/\r\n?|\n/);
  for (let i = 0; i < lines.length; i++) {
    const line = i + 1;
    const pieces: string[] = [];
    let piece = withoutComment(lines[i].trim());
    for (; piece.endsWith('\\') && i + 1 < lines.length; piece = withoutComment(lines[++i].trim()))
      pieces.push(piece.slice(0, -1));
    const text = [...pieces, piece].join(' ').trim();
    const [keyword, ...words] = text.split(/\s+/);
    if (keyword) yield { line, keyword, rest: text.slice(keyword.length).trim(), words };
  }
}
