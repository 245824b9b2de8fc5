/** These faces share their widths, so that text can be measured without a browser. */
export const FONT_FAMILY = "Helvetica, Arial, 'Liberation Sans', sans-serif";

export const TEXT_STYLES = {
  title: { size: 13, bold: true, fill: "ink" },
  prose: { size: 12, bold: false, fill: "softInk" },
  event: { size: 12, bold: true, fill: "ink" },
  guard: { size: 12, bold: false, fill: "guard" },
  action: { size: 12, bold: false, fill: "action" },
  refusal: { size: 12, bold: false, fill: "refusal" },
  aside: { size: 12, bold: false, fill: "softInk" },
  mark: { size: 11, bold: false, fill: "softInk" },
  refusals: { size: 11, bold: false, fill: "refusal" },
  count: { size: 12, bold: true, fill: "ink" },
  more: { size: 12, bold: true, fill: "more" },
  fewer: { size: 12, bold: true, fill: "action" },
  never: { size: 12, bold: true, fill: "refusal" },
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

export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu;

export const LINE_HEIGHT = 14;

/** Characters by their width in hundredths of the font size. Any other counts as 100, or an emoji as 130. */
const REGULAR = {
  22: "'ijl",
  28: " \u00a0·!,./:;I[]ft",
  34: "()-r",
  50: "Jcksvxyz",
  56: "0123456789?L_abdeghnopqu–",
  61: "FTZ+<=>",
  67: "ABEKPSVXY",
  72: "CDHNRUw",
  78: "GOQ",
  84: "Mm",
};
const BOLD = {
  28: " \u00a0,./Iijl",
  34: "()-:[]ft",
  39: "r",
  56: "0123456789J_aceksvxyz–",
  61: "FLTZbdghnopqu+×",
  67: "EPSVXY",
  72: "ABCDHKNRU",
  78: "GOQw",
  89: "Mm",
};

const byCharacter = (widths: Record<number, string>): Map<string, number> =>
  new Map(
    Object.entries(widths).flatMap(([width, group]) =>
      group.split("").map((c) => [c, Number(width)]),
    ),
  );

const WIDTHS = { regular: byCharacter(REGULAR), bold: byCharacter(BOLD) };

function widthOf({ text, style }: Word): number {
  const { size, bold } = TEXT_STYLES[style];
  const widths = bold ? WIDTHS.bold : WIDTHS.regular;
  let hundredths = 0;
  for (const character of text) {
    hundredths +=
      widths.get(character) ?? (/\p{Extended_Pictographic}/u.test(character) ? 130 : 100);
  }
  return (hundredths * size) / 100;
}

/** A no-break space keeps two words together. What cannot be printed is shown as such. */
export const wordsOf = (text: string, style: TextStyle): Word[] =>
  text
    .split(/[^\S\u00a0]+/)
    .filter(Boolean)
    .map((word) => ({ text: word.replace(UNPRINTABLE, "\ufffd"), style }));

export const plainText = (words: readonly Word[]): string =>
  words
    .map(({ text }) => text)
    .join(" ")
    .replaceAll("\u00a0", " ");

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

/** Several runs of words, each beginning on a new line. */
export function stacked(runs: readonly (readonly Word[])[], limit: number): Paragraph {
  const paragraphs = runs.map((words) => paragraph(words, limit));
  const lines = paragraphs.flatMap((each) => each.lines);
  const width = Math.max(...paragraphs.map((each) => each.width));
  return { lines, width, height: lines.length * LINE_HEIGHT };
}
