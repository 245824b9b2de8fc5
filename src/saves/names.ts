/** Results are kept by name, and names with one key are one person's. */
export const nameKey = (name: string): string =>
  name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** Mends blank and repeated names, which would merge two players' results. */
export function mendedNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((given, seat) => {
    let name = given.trim() || `Player ${seat + 1}`;
    while (taken.has(nameKey(name))) name += ` (${seat + 1})`;
    taken.add(nameKey(name));
    return name;
  });
}
