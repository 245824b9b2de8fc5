/** These faces share their widths, so that text can be measured without a browser. */
export const FONT_FAMILY = "Helvetica, Arial, 'Liberation Sans', sans-serif";

export const TEXT_STYLES = {
  title: { size: 14, bold: true, fill: "ink" },
  prose: { size: 12, bold: false, fill: "softInk" },
  event: { size: 12, bold: true, fill: "ink" },
  guard: { size: 12, bold: false, fill: "guard" },
  action: { size: 12, bold: false, fill: "action" },
  refusal: { size: 12, bold: false, fill: "refusal" },
  aside: { size: 12, bold: false, fill: "softInk" },
} as const;

export type TextStyle = keyof typeof TEXT_STYLES;

/** Text that is never broken. */
export interface Word {
  readonly text: string;
  readonly style: TextStyle;
}

export interface Paragraph {
  readonly lines: readonly (readonly Word[])[];
  readonly width: number;
  readonly height: number;
}

export const LINE_HEIGHT = 15;

/** Characters by their width in hundredths of the font size. Any other counts as 100. */
const REGULAR = {
  22: "'ijl",
  28: " !,./:;I[]ft",
  34: "()-r",
  50: "Jcksvxyz",
  56: "0123456789?L_abdeghnopqu–",
  61: "FTZ",
  67: "ABEKPSVXY",
  72: "CDHNRUw",
  78: "GOQ",
  84: "Mm",
};
const BOLD = {
  28: " ,./Iijl",
  34: "()-:[]ft",
  39: "r",
  56: "0123456789J_aceksvxyz",
  61: "FLTZbdghnopqu",
  67: "EPSVXY",
  72: "ABCDHKNRU",
  78: "GOQw",
  89: "Mm",
};

function widthOf({ text, style }: Word): number {
  const { size, bold } = TEXT_STYLES[style];
  const groups = Object.entries(bold ? BOLD : REGULAR);
  let hundredths = 0;
  for (const character of text) {
    hundredths += Number(groups.find(([, group]) => group.includes(character))?.[0] ?? 100);
  }
  return (hundredths * size) / 100;
}

export const wordsOf = (text: string, style: TextStyle): Word[] =>
  text
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => ({ text: word, style }));

/** Flows words into lines no wider than `limit`, unless one word is. */
export function paragraph(words: readonly Word[], limit: number): Paragraph {
  const lines: { words: Word[]; width: number }[] = [];
  for (const word of words) {
    const line = lines.at(-1);
    const added = widthOf({ ...word, text: ` ${word.text}` });
    if (line && line.width + added <= limit) {
      line.words.push(word);
      line.width += added;
    } else lines.push({ words: [word], width: widthOf(word) });
  }
  return {
    lines: lines.map((line) => line.words),
    width: Math.ceil(Math.max(0, ...lines.map((line) => line.width))),
    height: lines.length * LINE_HEIGHT,
  };
}
