import { atom } from "nanostores";

// Routes live in the hash, so that the site works from any path of any static host.
const current = (): string[] => location.hash.split("/").slice(1);

/** `#/play/abc` is `["play", "abc"]`. */
export const route = atom(current());

addEventListener("hashchange", () => route.set(current()));

export function go(...parts: string[]): void {
  location.hash = `/${parts.join("/")}`;
}

/** Moves on without leaving a step for the Back button. */
export function goInstead(...parts: string[]): void {
  history.replaceState(null, "", `#/${parts.join("/")}`);
  route.set(parts);
}
