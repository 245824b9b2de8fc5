/** Each colour for a light page and for a dark one. Files are light. */
export const PALETTE = {
  paper: ["#fbfaf6", "#111917"],
  frame: ["#f3f1e9", "#18221f"],
  innerFrame: ["#e9e7dc", "#1f2b27"],
  box: ["#ffffff", "#2a3934"],
  border: ["#8d968f", "#6f8279"],
  rule: ["#cfd0c5", "#485a53"],
  line: ["#5c6761", "#9fb0a7"],
  ink: ["#17211d", "#f1f3ec"],
  softInk: ["#4d5953", "#bfcac3"],
  guard: ["#1d5aa6", "#9cc8ff"],
  action: ["#7a4a12", "#eac48c"],
  refusal: ["#a82b25", "#ffaaa1"],
  refusalFill: ["#fdf0ee", "#43292a"],
  choiceFill: ["#eef4fc", "#243748"],
  more: ["#176b3f", "#8fe0b0"],
  route: ["#b07400", "#f2c75c"],
  routeFill: ["#fff0bd", "#4d4220"],
} as const;

export type Colour = keyof typeof PALETTE;

export const isColour = (value: unknown): value is Colour =>
  typeof value === "string" && Object.hasOwn(PALETTE, value);
