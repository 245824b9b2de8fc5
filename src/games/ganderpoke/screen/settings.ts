import { choice, toggle } from "../../../ui/settings.ts";

export const quickPlaySetting = toggle({
  key: "quickPlay",
  label: "Quick play",
  help: "Choosing a card lays it and ends the turn.",
});

export const sortSetting = choice(
  { key: "sortBy", label: "Sort the hand", choices: { rank: "By rank", suit: "By suit" } },
  "rank",
);
