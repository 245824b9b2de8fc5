// Gathers the licence of everything that a build carries. Vite's own list leaves out fonts, icons and workers.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const FILE = "licences.txt";
const RULE = `\n\n${"=".repeat(80)}\n\n`;

/** Workbox writes the service worker after Vite has finished. */
const SERVICE_WORKER = "node_modules/workbox-precaching";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
  readonly repository?: string | { readonly url: string };
  readonly dependencies?: object;
}

const read = (...path: string[]): string => readFileSync(join(...path), "utf8").trim();
const manifestOf = (folder: string): Manifest => JSON.parse(read(folder, "package.json"));

/** A package may have its dependencies built in, so their notices go with its own. */
function withDependencies(folders: readonly string[]): string[] {
  const found = new Set(folders);
  for (const folder of found) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const place = [join(folder, "node_modules", name), join("node_modules", name)].find(
        existsSync,
      );
      if (place && !name.startsWith("@types/")) found.add(place);
    }
  }
  return [...found];
}

/** The folders of the packages that a module comes from or, for a style sheet, draws on. */
function packagesOf(id: string): string[] {
  const file = id.replace(/^\0|\?.*/g, "");
  const folder = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];
  if (folder) return [folder];
  if (!file.endsWith(".css")) return [];
  const css = read(file);
  const imports = [...css.matchAll(/@import "(\.[^"]+)"/g)].map(([, path]) =>
    join(file, "..", path!),
  );
  const names = [...css.matchAll(/url\("((?:@[\w-]+\/)?[\w-]+)\//g)].map(([, name]) => name);
  return [...names.map((name) => `node_modules/${name}`), ...imports.flatMap(packagesOf)];
}

function noticeOf(folder: string): string {
  const { name, version, license, author, repository } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(folder, file));
  const source = typeof repository === "object" ? repository.url : repository;
  const holder = typeof author === "object" ? author.name : (author ?? "its authors");
  return [
    `${name} ${version}${license ? ` (${license})` : ""}\nSource: ${source ?? name}`,
    ...(texts.length > 0 ? texts : [`Copyright ${holder}. The package holds no licence file.`]),
  ].join("\n\n");
}

const noticesFor = (folders: readonly string[]): string =>
  [
    `\uFEFFGander\n\n${read("LICENSE")}\n\nIt includes the following work by others.`,
    read("src/ui/art/NOTICE.txt"),
    ...[...new Set(withDependencies(folders).map(noticeOf))].sort(),
  ].join(RULE);

/** By environment. A worker is built on its own, before the page that starts it. */
const bundled: Record<string, Set<string>> = {
  client: new Set(),
  inspector: new Set(),
  ssr: new Set(),
};

export const noticeCollector: Plugin = {
  name: "notice-collector",
  generateBundle(_options, bundle) {
    const ids = Object.values(bundle).flatMap((file) =>
      file.type === "chunk" ? file.moduleIds : file.originalFileNames,
    );
    const sheets = [...this.getModuleIds()].filter((id) => /\.css\b/.test(id));
    for (const folder of [...ids, ...sheets].flatMap(packagesOf)) {
      bundled[this.environment.name]?.add(folder);
    }
  },
};

export const noticeWriter: Plugin = {
  name: "notice-writer",
  applyToEnvironment: ({ name }) => name in bundled,
  generateBundle() {
    const { name } = this.environment;
    const worker = name === "client" ? [SERVICE_WORKER] : [];
    const folders = [...bundled[name]!, ...worker];
    this.emitFile({ type: "asset", fileName: FILE, source: `${noticesFor(folders)}\n` });
  },
  // Nothing is bundled during development, so this lists what Gander depends on.
  configureServer({ middlewares }) {
    middlewares.use(`/${FILE}`, (_request, response) => {
      const folders = [
        ".",
        ...["tokens", "icons"].flatMap((sheet) => packagesOf(`src/ui/${sheet}.css`)),
      ];
      response.setHeader("Content-Type", "text/plain").end(noticesFor(folders));
    });
  },
};
