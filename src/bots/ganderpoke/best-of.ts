/** The first of the items with the greatest worth. */
export function bestOf<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
  const worths = items.map(worthOf);
  return items[worths.indexOf(Math.max(...worths))]!;
}
