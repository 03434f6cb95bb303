import { Component, type ComponentType, type ReactElement } from 'react';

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
export function steady<Made extends (props: never) => ReactElement>(made: Made): Made {
  const Shown = made as unknown as ComponentType<Props>;
  // A class, since React keeps its `props` current even when it skips the render.
  class Steady extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      for (const key in next) if (!looksAlike(this.props[key], next[key])) return true;
      for (const key in this.props) if (!(key in next)) return true;
      return false;
    }

    override render(): ReactElement {
      const props: Record<string, unknown> = { ...this.props };
      for (const key in props) {
        if (typeof props[key] !== 'function') continue;
        props[key] = (...args: unknown[]) => (this.props[key] as Handler | undefined)?.(...args);
      }
      return <Shown {...props} />;
    }
  }
  return Steady as unknown as Made;
}
