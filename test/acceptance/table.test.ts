import { expect } from "vitest";
import { tableMachine } from "../../machines/table/machine.ts";
import { loadHints } from "../../src/scenarios/index.ts";
import { BOT_ANSWERS, BOT_FAILS } from "../../src/scenarios/table-hints.ts";
import { testPaths } from "../../src/statecharts/paths/vitest.ts";
import { loadExpectations, MODELLED_GAMES } from "../model/checked-match.ts";
import { DELAYS } from "../model/delays.ts";
import { UndoModel } from "../model/undo-model.ts";
import { withBrowser } from "../support/browser.ts";
import { fewestThatCover } from "./fewest.ts";
import { loadScreen } from "./screens.ts";
import { Visitor } from "./visitor.ts";

const newPage = withBrowser();

/** Runs in the page. The bots' worker is replaced, so that a path can say what it answers and when. */
function standInForWorker() {
  globalThis.questions = [];
  globalThis.Worker = class extends EventTarget {
    terminate() {}
    postMessage({ id, type }) {
      const answer = (value) => new MessageEvent("message", { data: { id, type: "RAW", value } });
      if (type !== "APPLY") return;
      globalThis.questions.push((move) =>
        this.dispatchEvent(move ? answer(move) : new Event("error")),
      );
    }
  };
}

const cover = (isReady) => (sight, guest) => {
  guest.expectCover(sight);
  const lift = sight.all("button").find(({ name }) => name === "Show my cards");
  expect(!lift.flags.includes("disabled")).toBe(isReady);
};

const watching = (hasFailed) => (sight, guest) => {
  guest.expectTable(sight, guest.viewer);
  expect(sight.has("region", "Hand-over")).toBe(false);
  expect(sight.has("button", "Hide my cards")).toBe(guest.looking !== "public");
  expect(sight.inside("alert").some(({ text }) => text.includes("being restarted"))).toBe(
    hasFailed,
  );
};

const STATES = {
  open: (sight) => {
    expect(sight.has("region", "Hand-over") || sight.has("button", "Hide my cards")).toBe(false);
    const links = ["Saved games", "Replay"];
    expect(sight.has("form", "New game") || links.some((name) => sight.has("link", name))).toBe(
      true,
    );
  },
  "covered.settling": cover(false),
  "covered.ready": cover(true),
  personTurn: (sight, guest) => {
    guest.expectTable(sight, guest.model.turn);
    expect(sight.has("button", "Hide my cards")).toBe(guest.people.length > 1);
  },
  "botTurn.waiting": watching(false),
  "botTurn.thinking": watching(false),
  "botTurn.failed": watching(true),
  "botTurn.retrying": watching(true),
  "botTurn.stuck": (sight, guest) => {
    watching(false)(sight, guest);
    expect(sight.has("button", "Ask again") && sight.has("button", "Make any move")).toBe(true);
  },
  askingToUndo: (sight) =>
    expect(sight.within("dialog", "Undo, and mark this match?").text).toContain("for good"),
  challenging: (sight) =>
    expect(sight.within("dialog", "Challenge a friend").has("textbox", "Link")).toBe(true),
  pause: watching(false),
};

class Guest extends Visitor {
  looking = "public";
  undo = new UndoModel();

  get people() {
    return this.model.seats.filter((seat) => !this.bots[seat]);
  }

  get viewer() {
    return this.people.length === 1 ? this.people[0] : this.looking;
  }

  async answer(move) {
    const { page } = this;
    await this.eventually(async () => expect(await page.evaluate("questions.length")).toBe(1));
    await page.evaluate((given) => globalThis.questions.pop()(given), move);
  }

  get hasUndoButton() {
    return this.model.isDealt && this.people.length === 1 && this.undo.isOffered;
  }

  expectBar(sight) {
    const bar = sight.within("banner");
    const button = bar.all("button").find(({ name }) => name === "Undo");
    expect(button && !button.flags.includes("disabled")).toBe(
      this.hasUndoButton ? this.undo.mayUndo : undefined,
    );
    expect(bar.text.includes("Revealed")).toBe(this.undo.isRevealed);
  }

  async revealInInspector() {
    if (!this.model.isDealt || this.undo.isRevealed) return;
    for (const name of ["Inspector", "Show everything", "Reveal the match"]) {
      await this.find("button", name);
      await this.press(name);
    }
    await this.page.keyboard.press("i");
    this.undo.isRevealed = true;
  }

  async cause({ event, trigger, before, after }) {
    const { model, game } = this;
    const { match } = after.context;
    const tell = (gameEvent) => model.send(gameEvent, match.context.pack);
    switch (event.type) {
      case "ACT":
        // The page offers no way to deal until a deal is over.
        if (event.event.type === "NEXT_DEAL" && model.phase !== "dealOver") return undefined;
        return (await this.send(event.event, match)) && this.bringIn(match);
      case "SEAT_BOTS":
        return (this.bots = after.context.bots);
      case "SET_PACE":
        return this.changeSetting("Speed", event.pace);
      case "OFFER_UNDO":
        return this.changeSetting("Offer Undo", event.isOffered);
      case "MARK_REVEALED":
        return this.revealInInspector();
      case "UNDO":
        return this.hasUndoButton && this.press("Undo");
      case "CONFIRM_UNDO":
        return this.press("Undo and mark it");
      case "CANCEL_UNDO":
        return this.press("Play on");
      case "CHALLENGE":
        if (after.matches("challenging")) return this.press("Challenge a friend");
        return this.see((sight) => expect(sight.has("button", "Challenge a friend")).toBe(false));
      case "CLOSE_CHALLENGE":
        return this.press("Close");
      case "REVEAL":
        this.looking = model.turn;
        return this.press("Show my cards");
      case "HIDE":
        if (this.looking === "public") return undefined;
        this.looking = "public";
        return this.press("Hide my cards");
      case "ASK_AGAIN":
        return this.press("Ask again");
      case "MOVE_FOR_BOT":
        tell(game.moveEvent(match.context.moves.at(-1), before.context.match));
        return this.press("Make any move");
      case BOT_ANSWERS:
        if (model.legal.includes(event.output))
          tell(game.moveEvent(event.output, before.context.match));
        return this.answer(event.output);
      case BOT_FAILS:
        return this.answer(null);
      default:
        if (before.matches("pause")) tell({ type: "CONTINUE" });
        return this.page.clock.fastForward(DELAYS[trigger.split(" ")[1]](before.context));
    }
  }

  async play(step) {
    const { event, before, after } = step;
    const earlier = this.model.copy();
    await this.cause(step);
    if (this.model.moves?.length > earlier.moves?.length) {
      const move = this.game.moveEvent(this.model.moves.at(-1), before.context.match);
      this.undo.note(earlier, move, this.model, this.bots);
    }
    this.model = this.undo.send(event) ?? this.model;
    if (after.matches("askingToUndo")) await this.page.evaluate("questions.length = 0");
    else await this.see((sight) => this.expectBar(sight));
    if (after.matches("covered") || this.looking !== this.model.turn) this.looking = "public";
  }
}

const hints = await loadHints("table");

testPaths(tableMachine, {
  hints,
  select: (paths) =>
    fewestThatCover(
      paths.filter(({ input }) => MODELLED_GAMES.includes(input.game.id)),
      ({ microsteps, covers }) => [
        ...microsteps.flatMap(({ transitions }) => transitions),
        ...covers.filter((goal) => goal in hints.situations),
      ],
    ),
  async start({ game }) {
    const page = await newPage();
    await page.addInitScript(standInForWorker);
    const { Model } = await loadExpectations(game.id);
    const guest = new Guest(page, game, await loadScreen(game.id), new Model());
    await guest.arrive();
    return guest;
  },
  events: { "*": (guest, _event, step) => guest.play(step) },
  states: Object.fromEntries(
    Object.entries(STATES).map(([id, check]) => [
      id,
      (guest) => guest.see((sight) => check(sight, guest)),
    ]),
  ),
});
