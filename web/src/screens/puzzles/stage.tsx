import type { ComponentChildren } from "preact";
import type { PuzzleView } from "../../../generated/routes";
import type { Source } from "../../table/source";
import { TableScreen } from "../../table/table-screen";
import "../../table/moves.css";
import "./puzzle.css";

interface StageProps {
  source: Source;
  verdict: PuzzleView["verdict"];
  children: ComponentChildren;
}

/** The table over a position to work out, with a panel beside or below it. */
export function Stage({ source, verdict, children }: StageProps) {
  return (
    <div class="puzzle" data-verdict={verdict}>
      <div class="puzzle-stage">
        <TableScreen source={source} />
      </div>
      <div class="puzzle-panel">{children}</div>
    </div>
  );
}
