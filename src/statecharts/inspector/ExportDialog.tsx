import { type ReactNode, useState } from "react";
import type { Diagram } from "../charts/diagrams.ts";
import { exportDiagram } from "../charts/export.ts";
import type { Format } from "../charts/formats.ts";
import type { Chart } from "../charts/model.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { download } from "../controls/download.ts";
import { useReading } from "./chart/use-reading.ts";
import { pngOf } from "./controls/png.ts";
import { Problem } from "./controls/Problem.tsx";
import { useSurroundings } from "./surroundings.ts";

const FILES: readonly { name: string; extension: string; format: Format }[] = [
  { name: "PNG", extension: "png", format: "svg" },
  { name: "SVG", extension: "svg", format: "svg" },
  { name: "Mermaid", extension: "mmd", format: "mermaid" },
  { name: "JSON", extension: "json", format: "json" },
];

interface ExportDialogProps {
  readonly chart: Chart;
  readonly diagram: Diagram;
  readonly onClose: () => void;
  /** The page's own exports. */
  readonly children: ReactNode;
}

export function ExportDialog({ chart, onClose, children, ...props }: ExportDialogProps): ReactNode {
  const { loadElk } = useSurroundings();
  const { diagram } = useReading(chart, props.diagram);
  const [problem, setProblem] = useState<string | null>(null);
  async function save({ extension, format }: (typeof FILES)[number]): Promise<void> {
    const text = await exportDiagram(chart, diagram, format, loadElk);
    const content = extension === "png" ? await pngOf(text) : `${text}\n`;
    download(`${chart.root.id}-${diagram.slug}.${extension}`, content);
  }
  return (
    <Dialog title="Export" onClose={onClose}>
      <p>The diagram “{diagram.title}” as it is folded, with nothing lit:</p>
      <div className="row">
        {FILES.map((file) => (
          <Button
            key={file.name}
            icon="download"
            onClick={() => save(file).catch((error: Error) => setProblem(error.message))}
          >
            {file.name}
          </Button>
        ))}
      </div>
      <Problem text={problem} />
      {children}
    </Dialog>
  );
}
