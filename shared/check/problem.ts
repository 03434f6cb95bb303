import type { Box, Point } from '../geometry/box';
import type { EntityPatch } from '../scene/edits';

export type ProblemKind =
  'gap' | 'buried-light' | 'degenerate-hull' | 'duplicate-hull' | 'missing-art' | 'art-case' | 'blown-out';

/** An edit as plain data, so that it can come from a worker. It suits only the scene that was checked. */
export interface Fix {
  readonly label: string;
  readonly patches?: readonly (readonly [id: string, patch: EntityPatch])[];
  readonly remove?: string;
  /** Open walls to add. */
  readonly seals?: readonly { readonly points: readonly Point[]; readonly mask?: number }[];
  readonly rename?: readonly [from: string, to: string];
}

export interface Problem {
  readonly kind: ProblemKind;
  readonly severity: 'error' | 'warning';
  /** What is at fault, then what else takes part. */
  readonly ids: readonly string[];
  readonly position: Point;
  /** What to look at. */
  readonly box: Box;
  readonly message: string;
  readonly fix?: Fix | undefined;
}

/** Errors come first; the order is otherwise kept. */
export function bySeverity(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
}

export function quoted({ name, id }: { readonly name: string; readonly id: string }): string {
  return `"${name || id}"`;
}
