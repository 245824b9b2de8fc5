import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import styles from "../styles.css?inline";

let sheet: CSSStyleSheet | undefined;

/** A shadow root with the inspector's styles, which keeps them and the page's apart. */
export function isolate(host: HTMLElement): ShadowRoot {
  if (host.shadowRoot) return host.shadowRoot;
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  return root;
}

/** Draws its children in a shadow root. The page sizes it by `className`. */
export function Isolated(props: { className: string; children: ReactNode }): ReactNode {
  const [root, setRoot] = useState<ShadowRoot>();
  function attach(host: HTMLElement | null): void {
    if (host) setRoot(isolate(host));
  }
  return (
    <div ref={attach} className={props.className} translate="no">
      {root && createPortal(props.children, root)}
    </div>
  );
}
