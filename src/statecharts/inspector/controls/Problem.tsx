import type { ReactNode } from "react";

export const Problem = ({ text }: { text: string | null }): ReactNode =>
  text && (
    <p className="problem" role="alert">
      {text}.
    </p>
  );
