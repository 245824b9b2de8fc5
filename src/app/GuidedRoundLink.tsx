import type { ReactNode } from "react";
import { Icon } from "../statecharts/controls/Button.tsx";
import { hasGuidedRound } from "./screens.ts";

/** Draws nothing for a game that brings no guided round. */
export const GuidedRoundLink = ({ game }: { game: string }): ReactNode =>
  hasGuidedRound(game) && (
    <a className="button learn" href={`#/learn/${game}`}>
      <Icon name="learn" />
      Learn in three minutes
    </a>
  );
