import "../ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { unsaved } from "../saves/store.ts";
import { App } from "./App.tsx";
import { followRoute } from "./current.ts";

followRoute();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
