import "./lesson.css";
import type { ReactNode } from "react";

interface LessonProps {
  readonly title: string;
  readonly picture: ReactNode;
  readonly children: ReactNode;
}

/** One illustrated step of a game's rules. */
export const Lesson = ({ title, picture, children }: LessonProps): ReactNode => (
  <section className="lesson">
    <div className="stack">
      <h3>{title}</h3>
      {children}
    </div>
    <figure className="felt">{picture}</figure>
  </section>
);
