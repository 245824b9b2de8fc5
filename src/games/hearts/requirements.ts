/** The numbered rules of docs/hearts.md, with a letter for each thing that a rule says. */
export const REQUIREMENTS = {
  Deal: "Everyone is dealt the same number of cards, and any left over lie face down",
  "Rule 1a": "Each player chooses three cards to pass",
  "Rule 1b": "The cards change hands only when everyone has chosen",
  "Rule 1c": "In a hold hand nobody passes",
  "Rule 2a": "The first trick opens with the lowest club held",
  "Rule 2b": "No penalty card may go on the first trick while there is a choice",
  "Rule 2c": "The first trick's winner also takes the remainder",
  "Rule 3a": "A player who can follow suit must",
  "Rule 3b": "The highest card of the suit led takes the trick",
  "Rule 3c": "A trick's winner leads to the next",
  "Rule 4": "No penalty card may be led until one has been played",
  "Rule 5a": "The points taken are added to each total",
  "Rule 5b": "Taking all 26 points shoots the moon",
  "Rule 6a": "Another hand is dealt while every total is under the target",
  "Rule 6b": "Once a total reaches the target, the lowest wins",
};
