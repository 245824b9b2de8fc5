import { expect } from "vitest";
import { recordOf } from "../../machines/record/record.ts";
import { DELAYS } from "../model/delays.ts";
import { shown } from "../model/match-model.ts";
import { Sight } from "./sight.ts";

const ENDINGS = {
  NEXT_DEAL: (noun) => `Next ${noun}`,
  PLAY_ON: (noun) => `Play one more ${noun}`,
  ACCEPT_DRAW: () => "Accept the draw",
  PLAY_AGAIN: () => "Play again",
};

/** Somebody at the page, who finds everything by role and name. The page's clock moves when they say. */
export class Visitor {
  /** What the page must be saying about the last thing refused. */
  refusal = null;
  faults = [];
  bots = [];

  constructor(page, game, screen, model) {
    Object.assign(this, { page, game, screen, model });
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (!message.text().endsWith("blocked by Playwright")) this.faults.push(message.text());
    });
  }

  async arrive(address = "./") {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
    await this.page.goto(address);
  }

  /** Tries until it works. React waits on a timer to show what has loaded late, so time creeps on. */
  async eventually(attempt) {
    for (const deadline = Date.now() + 20_000; ; await this.page.clock.runFor(20)) {
      try {
        return await attempt();
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }

  async see(check) {
    await this.eventually(async () => check(await Sight.of(this.page)));
    expect(this.faults, "the console").toEqual([]);
  }

  async find(role, name, scope = this.page) {
    const locator = scope.getByRole(role, { name, exact: true });
    await this.eventually(async () => expect(await locator.count(), `${role} ${name}`).toBe(1));
    return locator;
  }

  /** A real click at the control's place, without Playwright's wait for two still frames. */
  press(name, scope = this.page) {
    return scope.getByRole("button", { name, exact: true }).click({ force: true });
  }

  async setOption(label, value) {
    const field = this.page.getByLabel(label, { exact: true });
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate(({ options }) => !options))
      await field.fill([value].flat().join(" "));
    else await field.selectOption(String(value));
  }

  async changeSetting(label, value) {
    await this.press("Settings");
    await this.find("dialog", "Settings");
    await this.setOption(label, value);
    await this.press("Close");
    await this.see((sight) => expect(sight.all("dialog")).toEqual([]));
  }

  async fillInForm({ players, rules }) {
    const { min, max } = this.game.seats;
    // The form has no way to ask for a number of players that the game does not take.
    if (players.length < min || players.length > max) {
      const offered = await this.page
        .getByLabel("Players", { exact: true })
        .getByRole("option")
        .allTextContents();
      expect(offered.map((text) => parseInt(text))).not.toContain(players.length);
      return false;
    }
    if (min < max) await this.setOption("Players", players.length);
    for (const [seat, name] of players.entries()) {
      await this.setOption(`Player ${seat + 1} name`, name);
      await this.setOption(`Player ${seat + 1} is played by`, this.bots[seat] ?? "");
    }
    for (const [rule, value] of Object.entries(rules)) {
      const { label } = this.game.ruleFields.find(({ key }) => key === rule);
      if (!(await this.page.getByLabel(label, { exact: true }).isVisible())) {
        await this.page.getByText("House rules").click();
      }
      await this.setOption(label, value);
    }
    await this.press("Deal");
  }

  /** Does what sends the event. Returns false if the page offers no way to. */
  async perform(event) {
    const { type } = event;
    if (this.screen.perform[type]) return this.screen.perform[type](this, event);
    if (type === "BEGIN") return this.fillInForm(event);
    if (type === "EXIT") return this.press(this.model.isDealt ? "Exit" : "Back");
    if (type === "START") {
      return this.press(
        "Choose the table",
        this.page.getByRole("region", { name: this.game.title }),
      );
    }
    if (!ENDINGS[type]) throw new Error(`The event ${type} has no control`);
    return this.press(ENDINGS[type](this.game.dealNoun));
  }

  /** Performs an event, and tells the model. Returns whether it dealt. */
  async send(event, after) {
    const { model } = this;
    const pack = model.pack;
    const wasOffered = (await this.perform(event)) !== false;
    const refusal = model.send(event, after.context.pack);
    if (wasOffered) this.refusal = refusal;
    this.wasOffered = wasOffered;
    return model.pack !== pack;
  }

  /** The page has just shuffled for itself. The path's deal gets in as any game can: by import. */
  async bringIn(snapshot) {
    const { model } = this;
    await this.see((sight) =>
      expect(sight.within("banner").text).toContain(this.screen.progress(model)),
    );
    await (await this.find("link", "Home")).click({ force: true });
    await (await this.find("link", "Saved games")).click({ force: true });
    await this.importMatch(snapshot);
  }

  /** From the list of saved games. */
  async importMatch(snapshot) {
    const { page } = this;
    const record = { ...recordOf(this.game, snapshot.context), bots: this.bots };
    const buffer = Buffer.from(JSON.stringify(record));
    await this.find("heading", "Saved games");
    // The newest game is listed first.
    await page.clock.fastForward(1000);
    await page.getByLabel("Import").setInputFiles({ name: "path.json", mimeType: "", buffer });
    await this.see((sight) => expect(sight.within("status").text).toBe("Imported 1 game."));
    await page.getByRole("link", { name: "Continue" }).first().click({ force: true });
  }

  /** The table as this viewer may see it, and no card besides. */
  expectTable(sight, viewer) {
    const { model, screen } = this;
    expect(sight.within("banner").text).toContain(screen.progress(model));
    screen.expectTable(sight, model, viewer);
    // A refusal may quote a rule that names a card, and so may a house rule's reminder.
    const isInRule = (card) =>
      this.refusal?.includes(shown(card)) || screen.isInReminder?.(model, card);
    const secrets = model.hiddenFrom(viewer).filter((card) => !isInRule(card));
    expect(sight.mentions(secrets), "hidden cards on the page").toEqual([]);
  }

  expectCover(sight) {
    expect(sight.within("region", "Hand-over").names("heading")).toEqual([
      `${this.model.player}, it’s your turn`,
    ]);
    expect(sight.within("region", "Hand-over").text).toContain("please look away");
    this.expectTable(sight, "public");
  }

  async liftCover() {
    await this.see((sight) => this.expectCover(sight));
    await this.page.clock.fastForward(DELAYS.doubleClick());
    await this.press("Show my cards");
    this.refusal = null;
  }
}
