import { createJiti } from "jiti";
import type { Plugin } from "vite";

/** Lays out the built-in charts for the built page. Under `npm start` the page does that itself. */
export const preparedLayouts: Plugin = {
  name: "prepared-layouts",
  resolveId: (id) => (id === "virtual:layouts" ? `\0${id}` : null),
  async load(id) {
    if (id !== "\0virtual:layouts") return null;
    if (this.environment.mode === "dev") return "export default {}";
    // A plain import would make every machine part of Vite's settings, and an edit restart it.
    const { prepareLayouts } = await createJiti(import.meta.url).import<{
      prepareLayouts: (cacheFolder: string) => Promise<object>;
    }>("../cli/charts/prepare-layouts.ts");
    const layouts = await prepareLayouts(`${this.environment.config.cacheDir}/layouts`);
    return `export default ${JSON.stringify(layouts)}`;
  },
};
