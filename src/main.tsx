import "./ui/tokens.css";
import "./ui/controls.css";
import "./ui/icons.css";
import "./ui/card.css";
import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { followRoute } from "./app/current.ts";
import { unsaved } from "./saves/store.ts";
import { allowTranslation } from "./ui/translation.ts";

followRoute();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

addEventListener("load", () => {
  // Where a browser refuses, the game still plays online.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("sw.js").catch(() => {});
});

const root = document.getElementById("root")!;
allowTranslation(root);
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
