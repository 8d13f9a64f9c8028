// Passes insert and erase in the middle of long sequences while walking them, so instructions,
// blocks and globals are linked to their neighbours instead of being held in arrays.

/** A member of a {@link List}. It has a parent exactly while it is in one. */
export interface Linked<Item> {
  previous: Item | undefined;
  next: Item | undefined;
  readonly parent: unknown;
}

/**
 * A doubly linked list. A loop over it may erase any item. It does not meet what is inserted
 * directly after its current item.
 */
export class List<Item extends Linked<Item>> implements Iterable<Item> {
  first: Item | undefined = undefined;
  last: Item | undefined = undefined;

  /** Links an item in before another, or at the end. Only the list's owner calls this. */
  link(item: Item, before: Item | undefined): void {
    const previous = before ? before.previous : this.last;
    item.previous = previous;
    item.next = before;
    if (previous) previous.next = item;
    else this.first = item;
    if (before) before.previous = item;
    else this.last = item;
  }

  /** Takes an item out. It keeps its `next`, so that a loop which waits on it can go on. */
  unlink(item: Item): void {
    if (item.previous) item.previous.next = item.next;
    else this.first = item.next;
    if (item.next) item.next.previous = item.previous;
    else this.last = item.previous;
  }

  [Symbol.iterator](): Iterator<Item> {
    return new ListIterator(this.first);
  }
}

class ListIterator<Item extends Linked<Item>> implements Iterator<Item> {
  constructor(private upcoming: Item | undefined) {}

  next(): IteratorResult<Item> {
    let value = this.upcoming;
    while (value && !value.parent) value = value.next;
    if (!value) return { done: true, value };
    this.upcoming = value.next;
    return { done: false, value };
  }
}
