/** Cuts items, in order, into batches whose sizes add up to `budget` at most. A larger item is a batch by itself. */
export function batchesOf<Item>(items: readonly Item[], sizeOf: (item: Item) => number, budget: number): Item[][] {
  const batches: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (size > room || batches.length === 0) {
      batches.push([]);
      room = budget;
    }
    batches.at(-1)!.push(item);
    room -= size;
  }
  return batches;
}
