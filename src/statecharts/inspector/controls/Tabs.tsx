import type { KeyboardEvent, ReactNode } from "react";

interface TabsProps {
  readonly label: string;
  readonly titles: readonly string[];
  readonly selected: string;
  /** A tab to mark with a dot. */
  readonly marked?: string;
  readonly onSelect: (title: string) => void;
}

export function Tabs({ label, titles, selected, marked, onSelect }: TabsProps): ReactNode {
  function onKeyDown({ key, currentTarget }: KeyboardEvent, index: number): void {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    if (wanted === undefined) return;
    const place = (wanted + titles.length) % titles.length;
    (currentTarget.parentElement!.children[place] as HTMLElement).focus();
    onSelect(titles[place]!);
  }
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {titles.map((title, index) => (
        <button
          key={title}
          type="button"
          role="tab"
          aria-selected={title === selected}
          tabIndex={title === selected ? 0 : -1}
          data-marked={title === marked || undefined}
          onClick={() => onSelect(title)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
