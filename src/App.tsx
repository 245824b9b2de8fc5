import "./app/app.css";
import { useStore } from "@nanostores/react";
import { type ComponentType, createElement, type ReactNode } from "react";
import { ErrorBoundary } from "./app/ErrorBoundary.tsx";
import { isInspecting } from "./app/inspecting.ts";
import { Home } from "./app/pages/Home.tsx";
import { TablePage } from "./app/pages/TablePage.tsx";
import { route } from "./app/route.ts";
import { onDemand } from "./ui/on-demand.ts";

/** By the first part of the route. The second part is the page's `subject`. */
const PAGES = new Map<string, ComponentType<{ subject: string }>>([
  ["new", TablePage],
  ["play", TablePage],
  ["challenge", TablePage],
  ["learn", onDemand(() => import("./app/pages/GuidedRound.tsx"))],
  ["games", onDemand(() => import("./app/pages/SavedGames.tsx"))],
  ["replay", onDemand(() => import("./app/pages/Replay.tsx"))],
  ["arena", onDemand(() => import("./arena/page/ArenaPage.tsx"))],
  ["paint", onDemand(() => import("./arena/painting/PaintPage.tsx"))],
  ["review", onDemand(() => import("./app/pages/Review.tsx"))],
]);

const InspectorPane = onDemand(() => import("./app/inspector/InspectorPane.tsx"));

export function App(): ReactNode {
  const [page = "", subject = ""] = useStore(route);
  const screen = PAGES.get(page) ?? Home;
  const showsInspector = useStore(isInspecting);
  return (
    <div className="app">
      <div className="stage">
        <ErrorBoundary key={screen === TablePage ? "table" : page + subject}>
          {createElement(screen, { subject })}
        </ErrorBoundary>
      </div>

      {showsInspector && (
        <ErrorBoundary>
          <InspectorPane />
        </ErrorBoundary>
      )}
    </div>
  );
}
