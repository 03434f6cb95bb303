const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\S/gi;
const MAX_TOKENS = 200;

/** The value of a sum written with `+ - * / ^` and brackets; undefined if it is malformed or not finite. */
export function evaluate(text: string): number | undefined {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.length > MAX_TOKENS) return undefined;
  let at = 0;
  function take(token: string): boolean {
    if (tokens[at] !== token) return false;
    at++;
    return true;
  }
  function atom(): number {
    if (!take('(')) return Number(tokens[at++]);
    const inner = sum();
    return take(')') ? inner : NaN;
  }
  function factor(): number {
    if (take('-')) return -factor();
    if (take('+')) return factor();
    const base = atom();
    if (!take('^')) return base;
    const exponent = factor();
    // NaN ** 0 is 1, which would hide a malformed base.
    return Number.isNaN(base) ? NaN : base ** exponent;
  }
  function product(): number {
    let value = factor();
    for (;;) {
      if (take('*')) value *= factor();
      else if (take('/')) value /= factor();
      else return value;
    }
  }
  function sum(): number {
    let value = product();
    for (;;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }
  const result = sum();
  return at === tokens.length && Number.isFinite(result) ? result : undefined;
}

/** Drops the noise of binary fractions, so that 0.1 + 0.2 is saved as 0.3. */
export const tidy = (value: number): number => Number(value.toPrecision(15)) + 0;

/** What typed text does to a number. `+=`, `-=`, `*=` and `/=` start from each thing's own value. */
export function parseEntry(text: string): ((old: number) => number) | undefined {
  const [prefix = '', operator] = /^\s*([-+*/])=/.exec(text) ?? [];
  const operand = evaluate(text.slice(prefix.length));
  if (operand === undefined) return undefined;
  if (operator === '+') return (old) => tidy(old + operand);
  if (operator === '-') return (old) => tidy(old - operand);
  if (operator === '*') return (old) => tidy(old * operand);
  if (operator === '/') return operand === 0 ? undefined : (old) => tidy(old / operand);
  const value = tidy(operand);
  return () => value;
}
