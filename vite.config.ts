import { chmodSync } from "node:fs";
import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { preparedLayouts } from "./src/build/layouts.ts";
import { noticeCollector, noticeWriter } from "./src/build/notices.ts";

const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  transformIndexHtml(_html, { server }) {
    // The development server writes its scripts and styles into the page.
    const own = server ? "'self' 'unsafe-inline' blob:" : "'self'";
    const content = `default-src ${own}; img-src 'self' data:; font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'`;
    return [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content } }];
  },
};

/** npm sets this bit only when it installs, and each build writes the file afresh. */
const executableCommand: Plugin = {
  name: "executable-command",
  applyToEnvironment: ({ name }) => name === "ssr",
  writeBundle: ({ dir }) => chmodSync(`${dir}/gander.js`, 0o755),
};

const offline = VitePWA({
  injectRegister: false,
  // Without skipWaiting, an update waits until every tab has closed and so interrupts no game.
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,txt,webp,woff2}"],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    // No file depends on its query, and a shared link often has one.
    ignoreURLParametersMatching: [/^/],
  },
  manifest: {
    name: "Gander",
    short_name: "Gander",
    theme_color: "#0f3d30",
    background_color: "#17604a",
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  },
});

export default defineConfig({
  // Relative addresses let the built site sit at any path.
  base: "./",
  publicDir: "src/public",
  plugins: [
    contentSecurityPolicy,
    offline.map((plugin): Plugin => ({
      ...plugin,
      applyToEnvironment: ({ name }) => name === "client",
    })),
    preparedLayouts,
    react(),
    executableCommand,
    noticeCollector,
    noticeWriter,
  ],
  worker: { format: "es", plugins: () => [noticeCollector] },
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "dist/site",
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 1600,
        // A first build spends most of its time laying out charts, as it should.
        rolldownOptions: { checks: { bundlerTimings: false } },
      },
    },
    // What the package exports. It runs on its caller's own XState, so nothing is built in.
    library: {
      consumer: "server",
      build: {
        outDir: "dist/library",
        copyPublicDir: false,
        rolldownOptions: {
          input: { index: "src/index.ts", vitest: "src/statecharts/paths/vitest.ts" },
          // The games that it exports by name are also those that `loadGame` imports on demand.
          checks: { ineffectiveDynamicImport: false },
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
    // For someone else's page. It carries its own React, and runs on that page's XState.
    inspector: {
      consumer: "client",
      build: {
        outDir: "dist/inspector",
        copyPublicDir: false,
        chunkSizeWarningLimit: 1600,
        modulePreload: false,
        rolldownOptions: {
          input: { index: "src/statecharts/inspector/index.ts" },
          external: /^xstate\b/,
          preserveEntrySignatures: "exports-only",
          output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
    ssr: {
      // What every command needs is built in: Node takes longer to find it than to run it.
      resolve: {
        noExternal: [
          "@exodus/bytes",
          "commander",
          "fastest-levenshtein",
          "jsonc-parser",
          "pure-rand",
          "valibot",
          "xstate",
        ],
      },
      build: {
        outDir: "dist/node",
        copyPublicDir: false,
        // The arena's HTML report carries its fonts.
        assetsInlineLimit: (file) => file.endsWith(".woff2"),
        rolldownOptions: {
          input: {
            gander: "src/cli/gander.ts",
            "arena-worker": "src/arena/node/arena-worker.ts",
            "module-host": "src/arena/node/module-host.ts",
          },
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
  },
  test: {
    // The main process only waits, so every core can have a worker.
    maxWorkers: "100%",
    projects: [
      { test: { name: "node", include: ["test/{unit,model}/**/*.test.ts"], testTimeout: 60_000 } },
      {
        test: {
          name: "built",
          include: ["test/{cli,browser,acceptance}/**/*.test.ts"],
          globalSetup: "test/support/serve-build.ts",
          testTimeout: 180_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: "designer",
          include: ["test/designer/*.test.ts"],
          globalSetup: "test/support/find-browser.ts",
          testTimeout: 180_000,
          hookTimeout: 60_000,
        },
      },
      { test: { name: "mutation", include: ["test/mutation/*.test.ts"], testTimeout: 0 } },
      {
        test: {
          name: "other-browsers",
          include: ["test/other-browsers/*.test.ts"],
          globalSetup: "test/support/serve-build.ts",
          testTimeout: 600_000,
          hookTimeout: 180_000,
        },
      },
      { test: { name: "package", include: ["test/package/*.test.ts"], testTimeout: 300_000 } },
    ],
  },
});
