import { type ReactNode, useState } from "react";
import type { MatchContext } from "../../machines/match/game.ts";
import { recordOf } from "../../machines/record/record.ts";
import type { Diagram } from "../statecharts/charts/diagrams.ts";
import { exportDiagram } from "../statecharts/charts/export.ts";
import { type Format, FORMATS } from "../statecharts/charts/formats.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import { loadElk } from "./elk.ts";
import { Problem } from "./Problem.tsx";
import type { Subject } from "./subject.ts";

const FILES: Readonly<Record<Format, { name: string; extension: string; type: string }>> = {
  mermaid: { name: "Mermaid", extension: "mmd", type: "text/plain" },
  svg: { name: "SVG", extension: "svg", type: "image/svg+xml" },
  json: { name: "JSON", extension: "json", type: "application/json" },
};

interface ExportDialogProps {
  readonly subject: Subject;
  readonly diagram: Diagram;
  /** The sandbox's match, if it has one. */
  readonly match: MatchContext | null;
  readonly onClose: () => void;
}

export function ExportDialog({ subject, diagram, match, onClose }: ExportDialogProps): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  async function save(format: Format): Promise<void> {
    const { extension, type } = FILES[format];
    const text = await exportDiagram(subject.chart, diagram, format, loadElk);
    download(`${subject.id}-${diagram.slug}.${extension}`, `${text}\n`, type);
  }
  function saveRecord(): void {
    const record = { ...recordOf(subject.game!, match!), revealed: true };
    download(`${subject.id}-sandbox.json`, JSON.stringify(record, null, 2));
  }
  return (
    <Dialog title="Export" onClose={onClose}>
      <p>The diagram “{diagram.title}”, with nothing of any game in it:</p>
      <div className="row">
        {FORMATS.map((format) => (
          <Button
            key={format}
            icon="download"
            onClick={() => save(format).catch((error: Error) => setProblem(error.message))}
          >
            {FILES[format].name}
          </Button>
        ))}
      </div>
      <Problem text={problem} />
      {match && (
        <>
          <p>The sandbox’s game up to this moment:</p>
          <div className="row">
            <Button icon="download" onClick={saveRecord}>
              Game record
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
