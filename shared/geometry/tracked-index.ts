import { overlaps, type Box } from './box';
import { indexBoxes, indexBy, type BoxIndex } from './box-index';

/** An entity of more items than this gets a tree of its own. */
const MOST_SCANNED = 32;
/** Each tier holds over this many times as many entities as the next. */
const TIER_RATIO = 8;

interface Entry<Entity, Item> {
  readonly entity: Entity;
  /** Made when first needed: opening a level looks closely at little of it. */
  items: readonly Item[] | undefined;
  tree: BoxIndex<Item> | undefined;
  /** Undefined once it has left the list. */
  tier: Tier<Entity, Item> | undefined;
}

interface Tier<Entity, Item> {
  readonly index: BoxIndex<Entry<Entity, Item>>;
  /** How many of its entries are still in the list. */
  present: number;
}

/**
 * A spatial index that follows an immutable list. Entities are compared by identity, and each lowers to boxes.
 * A packed tree is quick to make but cannot change, so an edit's entities go into a small one of their own, which
 * swallows any that are not far larger.
 */
export class TrackedIndex<Entity, Item extends Box> {
  private tiers: Tier<Entity, Item>[] = [];
  private readonly entries = new Map<Entity, Entry<Entity, Item>>();
  private entities: readonly Entity[] = [];
  private readonly lower: (entity: Entity) => readonly Item[];
  private readonly boundsOf: (entity: Entity) => Box;

  /** `boundsOf` gives a box that holds all of an entity's items. */
  constructor(lower: (entity: Entity) => readonly Item[], boundsOf: (entity: Entity) => Box) {
    this.lower = lower;
    this.boundsOf = boundsOf;
  }

  /** Brings the index up to date. Returns the items that left it and then those that joined, unless over `most`. */
  sync(entities: readonly Entity[], most = 0): Item[] | undefined {
    if (entities === this.entities) return [];
    const { removed, added } = difference(this.entities, entities);
    this.entities = entities;
    const left = Array.from(removed).flatMap((entity) => this.remove(entity) ?? []);
    const joined = added.map((entity) => this.add(entity));
    this.pack(joined);
    const changed: Item[] = [];
    for (const entry of left.concat(joined)) {
      for (const item of this.itemsOf(entry)) changed.push(item);
      if (changed.length > most) return undefined;
    }
    return changed;
  }

  search(box: Box): Item[] {
    const found: Item[] = [];
    for (const { index } of this.tiers) {
      for (const entry of index.search(box)) {
        if (!entry.tier) continue;
        let items = this.itemsOf(entry);
        if (items.length > MOST_SCANNED) items = (entry.tree ??= indexBoxes(items)).search(box);
        for (let i = 0; i < items.length; i++) if (overlaps(items[i], box)) found.push(items[i]);
      }
    }
    return found;
  }

  private itemsOf(entry: Entry<Entity, Item>): readonly Item[] {
    return (entry.items ??= this.lower(entry.entity));
  }

  private add(entity: Entity): Entry<Entity, Item> {
    const entry = { entity, items: undefined, tree: undefined, tier: undefined };
    this.entries.set(entity, entry);
    return entry;
  }

  private remove(entity: Entity): Entry<Entity, Item> | undefined {
    const entry = this.entries.get(entity);
    if (!entry?.tier) return undefined;
    this.entries.delete(entity);
    entry.tier.present--;
    entry.tier = undefined;
    return entry;
  }

  /** Makes a tier of the new entries, and of those in tiers that are small or more than half gone. */
  private pack(joined: readonly Entry<Entity, Item>[]): void {
    let entries = joined;
    const kept: Tier<Entity, Item>[] = [];
    for (const tier of this.tiers) {
      const { items } = tier.index;
      if (tier.present > TIER_RATIO * entries.length && 2 * tier.present > items.length) kept.push(tier);
      else if (tier.present > 0) entries = entries.concat(items.filter((entry) => entry.tier));
    }
    this.tiers = kept;
    if (entries.length === 0) return;
    const tier = { index: indexBy(entries, ({ entity }) => this.boundsOf(entity)), present: entries.length };
    for (let i = 0; i < entries.length; i++) entries[i].tier = tier;
    this.tiers = [tier, ...kept].sort((a, b) => a.present - b.present);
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
