import { type ReactNode, useMemo } from "react";
import type { Game } from "../../../machines/match/game.ts";
import type { Variant } from "../summary.ts";
import { PaintedChart } from "./PaintedChart.tsx";
import { paintingOf } from "./painting.ts";

export default function PlaytestChart(props: {
  game: Game;
  variants: readonly Variant[];
}): ReactNode {
  const { game, variants } = props;
  const painting = useMemo(() => paintingOf(game, variants), [game, variants]);
  return <PaintedChart key={game.id} title="On the statechart" painting={painting} />;
}
