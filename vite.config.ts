import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";

const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  transformIndexHtml(_html, { server }) {
    // The development server writes its scripts and styles into the page.
    const own = server ? "'self' 'unsafe-inline' blob:" : "'self'";
    const content = `default-src ${own}; img-src 'self' data:; font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'`;
    return [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content } }];
  },
};

const offline = VitePWA({
  injectRegister: false,
  // Without skipWaiting, an update waits until every tab has closed and so interrupts no game.
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,webp,woff2}"],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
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

/** The app is one file and each game's machine another: pieces compress worse, and the first move has a budget. */
const firstMoveChunks = [
  { name: "app", test: /src\/main|machines\/words|ui\/use-card-motion/ },
  {
    name: (file: string) => /machines\/(ganderpoke|hearts)\/(?!awkward|statistics)/.exec(file)?.[1],
    debugName: "games",
    includeDependenciesRecursively: false,
  },
];

/** V8 then compiles the table's code as it loads, and not during the first clicks. The hint must come first. */
const compileAhead: Plugin = {
  name: "compile-ahead",
  applyToEnvironment: ({ name }) => name === "client",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && /^(app|ui|ganderpoke|hearts)$/.test(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  // Relative addresses let the built site sit at any path.
  base: "./",
  publicDir: "src/public",
  plugins: [contentSecurityPolicy, compileAhead, offline, react()],
  worker: { format: "es" },
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "dist/site",
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 1600,
        rolldownOptions: {
          optimization: { inlineConst: { mode: "all", pass: 3 } },
          output: {
            codeSplitting: { groups: firstMoveChunks },
            // The first script lists the other files, so their names count against its budget.
            chunkFileNames: "assets/[name]-[hash:6].js",
            assetFileNames: "assets/[hash:6][extname]",
          },
        },
      },
    },
    ssr: {
      // What every command needs is built in: Node takes longer to find it than to run it.
      resolve: { noExternal: ["@exodus/bytes", "commander", "pure-rand", "valibot", "xstate"] },
      build: {
        outDir: "dist/node",
        copyPublicDir: false,
        // The arena's HTML report carries its fonts.
        assetsInlineLimit: (file) => file.endsWith(".woff2"),
        rolldownOptions: {
          input: {
            index: "src/index.ts",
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
      { test: { name: "package", include: ["test/package/*.test.ts"], testTimeout: 300_000 } },
    ],
  },
});
