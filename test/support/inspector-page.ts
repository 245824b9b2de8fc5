import type { Page } from "@playwright/test";
import { button, openRecord } from "./table-page.ts";

export const inspector = (page: Page) => page.getByRole("complementary", { name: "Inspector" });

export const tab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true });

export const chart = (page: Page) => page.getByRole("group", { name: /statechart$/ });

/** The innermost state that is lit. */
export const litState = (page: Page) => chart(page).locator("[aria-current=true]").last();

export const eventLog = (page: Page) =>
  page.getByRole("listbox", { name: "Event log" }).getByRole("option");

export async function inspectRecord(page: Page, record: object) {
  await openRecord(page, record);
  await page.locator(".game-screen").waitFor();
  await button(page, "Inspector").click();
  await chart(page).waitFor();
}
