import { memo, useLayoutEffect, useRef, useState, type ComponentType, type ReactElement } from 'react';

type Props = Readonly<Record<string, unknown>>;
type Handler = (...args: unknown[]) => unknown;

/** Equal in all that is shown: any two handlers count as the same. */
function looksAlike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b) || (typeof a === 'function' && typeof b === 'function')) return true;
  if (!Array.isArray(a) || !Array.isArray(b)) return false;
  return a.length === b.length && a.every((item, index) => looksAlike(item, b[index]));
}

/**
 * Renders a component again only when what it shows changes. Bindings are made anew at each edit, so it is given
 * stand-ins for its handlers, which call the latest ones.
 */
export function steady<Made extends (props: never) => ReactElement>(Component: Made): Made {
  const Memoised = memo(Component as unknown as ComponentType<Props>, (before, after) => {
    const keys = Object.keys(after);
    return keys.length === Object.keys(before).length && keys.every((key) => looksAlike(before[key], after[key]));
  });
  function Steady(props: Props): ReactElement {
    const latest = useRef(props);
    useLayoutEffect(() => {
      latest.current = props;
    });
    const [standIn] = useState(() => (key: string): Handler => (...args) => (latest.current[key] as Handler | undefined)?.(...args));
    const entries = Object.entries(props).map(([key, prop]): [string, unknown] => [key, typeof prop === 'function' ? standIn(key) : prop]);
    return <Memoised {...Object.fromEntries(entries)} />;
  }
  return Steady as (props: never) => ReactElement as Made;
}
