/** What a review says about a whole game, for one seat. */
import type { Review, ReviewSeat } from "../../../generated/routes";
import { _, rich } from "../../language/words";
import { Figures } from "../../ui/figures";
import { MenuItem } from "../../ui/sheet";

export function LuckAndDecisions({ seat }: { seat: ReviewSeat }) {
  if (!seat.parts.length) return null;
  return (
    <section>
      <h2>{_("Luck and decisions")}</h2>
      <Figures rows={seat.parts.map(({ label, figure }) => [label, figure])} />
      <p class="fine-print">
        {_(
          "How each changed the chance of winning. They add up to the result: 100% for a win, 0% for a loss.",
        )}
      </p>
    </section>
  );
}

export function Mistakes(props: { review: Review; seat: number; show: (step: number) => void }) {
  const { review, seat, show } = props;
  const marked = [...review.steps.entries()].filter(([, it]) => it.mistake && it.seat === seat);
  if (!marked.length) return null;
  return (
    <section>
      <h2>{rich("Mistakes: {name}", { name: <bdi>{review.seats[seat]?.name}</bdi> })}</h2>
      <div class="analysis-mistakes">
        {marked.map(([number, { mistake, text }]) => (
          <MenuItem
            key={number}
            title={_("Move {number}: {grade}", { number, grade: mistake?.grade ?? "" })}
            line={[text, _("Better: {move}.", { move: mistake?.better ?? "" })].join(" ")}
            onClick={() => show(number)}
          />
        ))}
      </div>
    </section>
  );
}
