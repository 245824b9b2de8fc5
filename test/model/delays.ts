export const BEAT = { slow: 1000, normal: 550, fast: 200 };

/** How long each of the table's timers must run, in milliseconds. */
export const DELAYS = {
  doubleClick: () => 400,
  retryWait: () => 1500,
  readingTime: ({ pace }) => 2.5 * BEAT[pace],
  botBeat: ({ pace, match }) => (match.matches("pass") ? 0 : BEAT[pace]),
};
