import { atom } from "nanostores";
import { initialTransition } from "xstate";
import { freshSeed } from "../../machines/cards/random.ts";
import { type Autosave, hasGivenWay } from "../saves/autosave.ts";
import { askToPersist } from "../saves/store.ts";
import { resumeSession } from "./resume-session.ts";
import { go, goInstead, route } from "./route.ts";
import { loadUi } from "./screens.ts";
import { begin, quickTable } from "./seating.ts";
import { Session } from "./session.ts";

/**
 * The game that the address names, or why it cannot be opened. Once it has given way to another
 * tab, only its autosave is left: nothing here could then be played or revealed and be saved.
 */
export const current = atom<Session | Autosave | Error | null>(null);

async function newSession(game: string): Promise<Session> {
  const ui = await loadUi(game);
  return new Session(ui, initialTransition(ui.game.machine, { seed: freshSeed() })[0]);
}

async function open([page, subject = "", start]: readonly string[]): Promise<Session | null> {
  if (page === "play") return resumeSession(subject);
  if (page === "challenge") {
    const { acceptChallenge } = await import("./challenge/accept.ts");
    return resumeSession(await acceptChallenge(subject));
  }
  if (page !== "new") return null;
  const session = await newSession(subject);
  session.act({ type: "START" });
  if (start) begin(session, quickTable(session.ui));
  return session;
}

function show(session: Session | Error | null): void {
  current.set(session);
  if (!(session instanceof Session)) return;
  const { autosave } = session;
  autosave.id.subscribe((id) => id && goInstead("play", id));
  autosave.status.listen((status) => {
    if (!hasGivenWay(status)) return;
    session.stop();
    current.set(autosave);
  });
  askToPersist();
  session.table.on("stepped", ({ step }) => step.after.hasTag("welcome") && go());
}

let openings = 0;

/** Opens what the address names, in place of whatever was open. */
export async function reopen(): Promise<void> {
  const opening = ++openings;
  const previous = current.get();
  if (previous instanceof Session) previous.stop();
  current.set(null);
  const opened = await open(route.get()).catch((error: Error) => error);
  if (opening === openings) show(opened);
  else if (opened instanceof Session) opened.stop();
}

export function followRoute(): void {
  route.subscribe(([page, id]) => {
    const session = current.get();
    const isOpen =
      page === "play" && session instanceof Session && session.autosave.id.get() === id;
    if (!isOpen) void reopen();
  });
}
