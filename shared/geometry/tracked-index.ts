import RBush from 'rbush';
import type { Box } from './box';

/** Past this share of changed entities, loading a new tree is cheaper than editing the old one. */
const RELOAD_SHARE = 0.1;
/** From this many, items join as one packed branch. Smaller branches would be loose, and slow every later search. */
const BRANCH_ITEMS = 500;

/** A spatial index that follows an immutable list. Entities are compared by identity, and each lowers to boxes. */
export class TrackedIndex<Entity, Item extends Box> {
  private readonly tree = new RBush<Item>();
  private readonly items = new Map<Entity, readonly Item[]>();
  private entities: readonly Entity[] = [];
  private readonly lower: (entity: Entity) => readonly Item[];

  constructor(lower: (entity: Entity) => readonly Item[]) {
    this.lower = lower;
  }

  /** Brings the index up to date, and returns the items that left or joined it. */
  sync(entities: readonly Entity[]): Item[] {
    if (entities === this.entities) return [];
    const { removed, added } = difference(this.entities, entities);
    this.entities = entities;
    const reload = removed.size + added.length > RELOAD_SHARE * entities.length;
    const changed: Item[] = [];
    for (const entity of removed) {
      for (const item of this.items.get(entity) ?? []) {
        changed.push(item);
        if (!reload) this.tree.remove(item);
      }
      this.items.delete(entity);
    }
    const left = changed.length;
    for (const entity of added) {
      const items = this.lower(entity);
      this.items.set(entity, items);
      for (const item of items) changed.push(item);
    }
    if (reload) {
      const all: Item[] = [];
      for (const items of this.items.values()) for (const item of items) all.push(item);
      this.tree.clear().load(all);
    } else if (changed.length - left >= BRANCH_ITEMS) this.tree.load(changed.slice(left));
    else for (const item of changed.slice(left)) this.tree.insert(item);
    return changed;
  }

  search(box: Box): Item[] {
    return this.tree.search(box);
  }
}

/** Edits leave most of a list in place, so only what differs between the common ends is hashed. */
function difference<T>(before: readonly T[], after: readonly T[]): { removed: Set<T>; added: T[] } {
  let beforeEnd = before.length;
  let afterEnd = after.length;
  while (beforeEnd > 0 && afterEnd > 0 && before[beforeEnd - 1] === after[afterEnd - 1]) {
    beforeEnd--;
    afterEnd--;
  }
  const removed = new Set<T>();
  for (let i = 0; i < beforeEnd; i++) if (i >= afterEnd || before[i] !== after[i]) removed.add(before[i]);
  const added: T[] = [];
  for (let i = 0; i < afterEnd; i++) {
    if ((i >= beforeEnd || before[i] !== after[i]) && !removed.delete(after[i])) added.push(after[i]);
  }
  return { removed, added };
}
