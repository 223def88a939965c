import type { Review } from "../../../generated/routes";
import { percent } from "../../language/formats";
import { _ } from "../../language/words";
import "./graph.css";

/** With more mistakes than this, marking the rivals' too would hide the line. */
const MOST_MARKS = 12;

interface GraphProps {
  review: Review;
  seat: number;
  at: number;
  onPick: (step: number) => void;
}

/** One seat's win chance by move. It shows no figure: the moves wear those. */
export function Graph({ review, seat, at, onPick }: GraphProps) {
  const last = review.steps.length - 1;
  const crowded = review.steps.filter((step) => step.mistake).length > MOST_MARKS;
  const points = review.steps.map(({ chances, mistake, seat: mover }, number) => ({
    x: (100 * number) / last,
    y: 100 - 100 * (chances[seat] ?? 0),
    mark: mistake && (mover === seat ? "own" : !crowded && "rivals"),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const forced = review.steps.flatMap((step, number) =>
    step.forced_by === seat && number < last ? [`M${(100 * number) / last} 0h${100 / last}`] : [],
  );
  const now = points[at] ?? { x: 0, y: 0 };
  const pick = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const along = Math.max(0, Math.min(1, (event.clientX - left) / width));
    if (!event.buttons) return;
    // The board above may change in height, and move the graph from under the pointer.
    event.currentTarget.setPointerCapture(event.pointerId);
    onPick(Math.round(along * last));
  };
  const spot = ({ x, y }: { x: number; y: number }) => ({ left: `${x}%`, top: `${y}%` });
  return (
    <figure class="graph">
      <figcaption>{review.seats[seat]?.graph}</figcaption>
      <div class="graph-axis" aria-hidden="true">
        <span>{percent(100)}</span>
        <span>{percent(50)}</span>
        <span>{percent(0)}</span>
      </div>
      <div class="graph-plot" aria-hidden="true" onPointerDown={pick} onPointerMove={pick}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} 100,100`} />
          <path d={`M0 50H100M${now.x} 0V100`} />
          <path class="forced" d={forced.join("")} />
          <polyline points={line} />
        </svg>
        {points.map(
          ({ mark, ...point }) => mark && <i key={point.x} class={mark} style={spot(point)} />,
        )}
        <i class="now" style={spot(now)} />
      </div>
      {forced.length > 0 && (
        <p class="graph-legend" aria-hidden="true">
          {_("The right moves would still win")}
        </p>
      )}
    </figure>
  );
}
