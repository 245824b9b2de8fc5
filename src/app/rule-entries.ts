import { itemsOf } from "../../machines/cards/notation.ts";

/** Rules as a form holds them. */
type RuleEntries = Record<string, string | boolean>;

export const asEntries = (rules: object): RuleEntries =>
  Object.fromEntries(
    Object.entries(rules).map(([key, value]) => [
      key,
      typeof value === "boolean" ? value : [value].flat().join(" "),
    ]),
  );

/** Reads what was typed as the same kind of value as the rule's default. */
function asRule(entry: string | boolean, usual: unknown): unknown {
  if (typeof entry === "boolean") return entry;
  if (typeof usual === "number") return /^\s*\d+\s*$/.test(entry) ? Number(entry) : entry;
  return Array.isArray(usual) ? itemsOf(entry.toLowerCase()) : entry;
}

export const rulesFrom = (entries: RuleEntries, usual: Record<string, unknown>): object =>
  Object.fromEntries(Object.keys(usual).map((key) => [key, asRule(entries[key]!, usual[key])]));
