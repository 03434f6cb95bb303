import { printParseErrorCode, visit } from 'jsonc-parser';
import { SceneError } from './error';

const SYNTAX_PROBLEMS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'unexpected text; strings and keys need double quotes',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected ":"',
  CommaExpected: 'expected ","',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: 'expected the end of the file',
  InvalidCommentToken: 'comments are not allowed',
  UnexpectedEndOfString: 'the string is not closed',
  InvalidEscapeCharacter: 'unknown escape in a string; paths use forward slashes',
};

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const place = (line: number, column: number): string => `line ${line + 1}, column ${column + 1}`;

/** `JSON.parse` gives no position on some engines, so a slower parser reads the text again to find it. */
function throwSyntaxError(text: string): never {
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    // That parser recurses, and would overflow the stack.
    if (++depth > 1000) throw new SceneError(`Broken JSON at ${place(line, column)}: nested too deeply`);
  };
  const leave = (): void => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, _offset, _length, line, column) {
        const problem = SYNTAX_PROBLEMS[printParseErrorCode(code)] ?? 'malformed value';
        throw new SceneError(`Broken JSON at ${place(line, column)}: ${problem}`);
      },
    },
    { disallowComments: true },
  );
  throw new SceneError('Broken JSON');
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throwSyntaxError(text);
  }
}

/** Refuses a whole number under `properties`, such as a 64-bit id, whose digits a save would change. */
export function checkIntegersSurvive(text: string): void {
  // Doubles hold every integer of up to 15 digits, so most files need no second reading.
  if (!text.includes('"properties"') || !/[\s:,[]-?\d{16}/.test(text)) return;
  visit(text, {
    onLiteralValue(value: unknown, offset, length, line, column, path) {
      if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
      const digits = text.slice(offset, offset + length);
      if (!/^-?\d+$/.test(digits) || !path().includes('properties')) return;
      if (value.toLocaleString('en', { useGrouping: false }) === digits) return;
      throw new SceneError(`${digits} at ${place(line, column)} is too long to keep exactly; put it in quotes`);
    },
  });
}
