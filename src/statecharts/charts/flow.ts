/** Orders things so that each follows those that lead to it, save where a way leads back. */
export function inFlowOrder<T>(starts: readonly T[], next: (thing: T) => readonly T[]): T[] {
  const seen = new Set<T>();
  const finished: T[] = [];
  function visit(thing: T): void {
    if (seen.has(thing)) return;
    seen.add(thing);
    next(thing).forEach(visit);
    finished.push(thing);
  }
  starts.forEach(visit);
  return finished.reverse();
}

/** How far down a flow each thing lies: the most steps by which it can be reached going forwards. */
export function depthsOf<T>(
  starts: readonly T[],
  next: (thing: T) => readonly T[],
): Map<T, number> {
  const depths = new Map<T, number>();
  const passed = new Set<T>();
  for (const thing of inFlowOrder(starts, next)) {
    const depth = depths.get(thing) ?? 0;
    depths.set(thing, depth);
    passed.add(thing);
    for (const later of next(thing).filter((each) => !passed.has(each))) {
      depths.set(later, Math.max(depths.get(later) ?? 0, depth + 1));
    }
  }
  return depths;
}
