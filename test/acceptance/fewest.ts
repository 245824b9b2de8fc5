/** Few paths that between them have every kind of step, since each path costs a page of its own. */
export function fewestThatCover(paths, kindsOf) {
  const kinds = new Map(paths.map((path) => [path, new Set(path.steps.flatMap(kindsOf))]));
  const covered = new Set();
  // Opening a page takes about as long as ten steps.
  const worth = (path) =>
    [...kinds.get(path)].filter((kind) => !covered.has(kind)).length / (10 + path.steps.length);
  const chosen = [];
  for (;;) {
    const best = paths.reduce((most, path) => (worth(path) > worth(most) ? path : most));
    if (worth(best) === 0) return paths.filter((path) => chosen.includes(path));
    chosen.push(best);
    for (const kind of kinds.get(best)) covered.add(kind);
  }
}
