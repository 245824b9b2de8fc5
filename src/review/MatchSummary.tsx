import "./summary.css";
import type { ReactNode } from "react";
import type { Game, Seat } from "../../machines/match/game.ts";
import { totalsOf } from "../../machines/match/match.ts";
import { capitalised, counted } from "../../machines/words.ts";
import { Icon } from "../statecharts/controls/Button.tsx";
import type { Decision, FinishedDeal } from "./decisions.ts";
import { Cost, Sign } from "./Marks.tsx";
import { type SeatSummary, summaryOf, WORST_SHOWN } from "./summary.ts";
import type { VerdictOn } from "./use-review.ts";
import { chanceWords, faultWords, moveWords, placeWords } from "./wording.ts";

interface MatchSummaryProps {
  readonly game: Game;
  readonly deals: readonly FinishedDeal[];
  readonly bots: readonly (string | null)[];
  readonly verdictOn: VerdictOn;
  /** The address of a seat's decisions in a deal, from a move on. */
  readonly linkTo: (place: Pick<Decision, "deal" | "seat" | "move">) => string;
}

/** The whole match: what each player's faults cost, their worst, and the same deal by deal. */
export function MatchSummary({
  game,
  deals,
  bots,
  verdictOn,
  linkTo,
}: MatchSummaryProps): ReactNode {
  const { context } = deals.at(-1)!.end;
  const { players, winners } = context;
  const totals = totalsOf(context);
  const noun = capitalised(game.dealNoun);

  function summaryIn(some: readonly FinishedDeal[], seat: Seat): SeatSummary & { isDone: boolean } {
    const own = some.flatMap(({ decisions }) => decisions.filter((made) => made.seat === seat));
    const reviewed = own.map((made) => ({ ...made, verdict: verdictOn(made) ?? null }));
    const isDone = own.every((made) => verdictOn(made) !== undefined);
    return { ...summaryOf(reviewed, seat), isDone };
  }

  return (
    <>
      <ul className="reviewed-players" aria-label="Players">
        {players.map((name, seat) => {
          const summary = summaryIn(deals, seat);
          const { cost, faults, judged, isDone } = summary;
          return (
            <li key={seat} className="panel" aria-busy={!isDone}>
              <header>
                <Icon name={bots[seat] ? "bot" : "person"} />
                <h2 className="ellipsis">{name}</h2>
                {winners.includes(seat) && (
                  <span className="badge gold">{winners.length > 1 ? "Drew" : "Won"}</span>
                )}
                <span className="soft">Total {String(totals[seat]).replace("-", "−")}</span>
              </header>
              <dl>
                <div>
                  <dt className="eyebrow">Cost in points</dt>
                  <dd>{cost.points.toFixed(1)}</dd>
                </div>
                <div>
                  <dt className="eyebrow">In chance to win</dt>
                  <dd>{chanceWords(cost.chance)}</dd>
                </div>
              </dl>
              <p className="soft">
                {isDone ? `${counted(judged, "decision")}, ${faultWords(summary)}` : "Reviewing…"}
              </p>
              <ol aria-label={`${name}’s worst moves`}>
                {faults.slice(0, WORST_SHOWN).map((fault) => (
                  <li key={`${fault.deal} ${fault.move}`}>
                    <a href={linkTo(fault)}>
                      <Sign fault={fault.verdict.grade} />{" "}
                      <span>
                        <b>{moveWords(game, fault.before, fault.played)}</b>{" "}
                        <small className="soft">{placeWords(game, fault)}</small>
                      </span>{" "}
                      <Cost cost={fault.verdict.cost} />
                    </a>
                  </li>
                ))}
              </ol>
            </li>
          );
        })}
      </ul>

      <section className="reviewed-deals panel">
        <h2>
          Cost in points, {game.dealNoun} by {game.dealNoun}
        </h2>
        <table>
          <thead>
            <tr className="eyebrow">
              <th scope="col">{noun}</th>
              {players.map((name, seat) => (
                <th key={seat} scope="col" className="ellipsis" title={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {deals.map((finished, index) => (
              <tr key={index}>
                <th scope="row">{index + 1}</th>
                {players.map((name, seat) => {
                  const { cost, faults, isDone } = summaryIn([finished], seat);
                  return (
                    <td key={seat}>
                      <a href={linkTo({ deal: index + 1, seat, move: 1 })}>
                        <span className="visually-hidden">{`${noun} ${index + 1}, ${name}: `}</span>
                        {faults[0] && <Sign fault={faults[0].verdict.grade} />}{" "}
                        {isDone ? cost.points.toFixed(faults[0] ? 1 : 0) : "…"}
                      </a>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
