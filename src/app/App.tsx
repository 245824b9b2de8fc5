import "./app.css";
import { useStore } from "@nanostores/react";
import {
  type ComponentType,
  createElement,
  lazy,
  type ReactNode,
  Suspense,
  useDeferredValue,
} from "react";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { isInspecting } from "./inspecting.ts";
import { Home } from "./pages/Home.tsx";
import { TablePage } from "./pages/TablePage.tsx";
import { route } from "./route.ts";

/** By the first part of the route. The second part is the page's `subject`. */
const PAGES = new Map<string, ComponentType<{ subject: string }>>([
  ["new", TablePage],
  ["play", TablePage],
  ["games", lazy(() => import("./pages/SavedGames.tsx"))],
  ["replay", lazy(() => import("./pages/Replay.tsx"))],
  ["arena", lazy(() => import("../arena/page/ArenaPage.tsx"))],
  ["review", lazy(() => import("../review/Review.tsx"))],
]);

const InspectorPane = lazy(() => import("./InspectorPane.tsx"));

export function App(): ReactNode {
  const [page = "", subject = ""] = useStore(route);
  const screen = PAGES.get(page) ?? Home;
  // Deferred, so that no fallback shows: React would keep one up for 300 ms.
  const showsInspector = useDeferredValue(useStore(isInspecting));
  return (
    <div className="app">
      <div className="stage">
        <ErrorBoundary key={screen === TablePage ? "table" : page + subject}>
          <Suspense>{createElement(screen, { subject })}</Suspense>
        </ErrorBoundary>
      </div>
      <Suspense>
        {showsInspector && (
          <ErrorBoundary>
            <InspectorPane />
          </ErrorBoundary>
        )}
      </Suspense>
    </div>
  );
}
