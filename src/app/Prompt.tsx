import type { ReactNode } from "react";
import { Icon } from "../ui/Button.tsx";
import { type Scene, sightOf } from "./sight.ts";

interface PromptProps extends Scene {
  /** The cover says who is next, and the prompt is then only for a screen reader. */
  readonly isCovered?: boolean;
}

/** The one line that says what has happened and what to do next. */
export function Prompt(props: PromptProps): ReactNode {
  const { ui, match, isCovered } = props;
  const { text, isWarning } = match.hasTag("dealOver")
    ? { text: `The ${ui.game.dealNoun} is over.` }
    : ui.promptFor(sightOf(props));
  return (
    <p className={isCovered ? "visually-hidden" : "prompt"} role="status" data-warning={isWarning}>
      {isWarning && <Icon name="warning" />}
      {text}
    </p>
  );
}
