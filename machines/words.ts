export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 card", "3 cards". */
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "Ada, Ben and Cy". */
export const joined = (items: readonly string[]): string =>
  new Intl.ListFormat("en-GB").format(items);

/** Numbers the seats that share a name: "medium #1", "medium #3". */
export const distinctNames = (players: readonly string[]): string[] =>
  players.map((name, seat) =>
    players.indexOf(name) === players.lastIndexOf(name) ? name : `${name} #${seat + 1}`,
  );
