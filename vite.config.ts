import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let the built site sit at any path.
  base: "./",
  plugins: [react()],
  worker: { format: "es" },
  builder: {},
  environments: {
    client: { build: { outDir: "dist/site", modulePreload: { polyfill: false } } },
    ssr: {
      build: {
        outDir: "dist/node",
        copyPublicDir: false,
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
    ],
  },
});
