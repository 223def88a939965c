import type { CoachOption } from "../../generated/routes";
import type { Game } from "../engine/opening";
import { Card } from "../ui/card";
import "./moves.css";

/** Moves side by side, in a hint or a review. A `role` says which of them was played. */
export function Moves({ game, moves }: { game: Game; moves: (CoachOption & { role?: string })[] }) {
  return (
    <ul class="coach-options">
      {moves.map(({ move, label, role, detail, figure, good }) => (
        <li key={move} class={good ? "good" : ""}>
          {game === "cards" && move !== "pass" ? (
            <span class="coach-card" role="img" aria-label={label}>
              <Card card={move} />
            </span>
          ) : (
            <strong>{label}</strong>
          )}
          <span class="coach-detail">
            {role && <b>{role}</b>} {detail}
          </span>
          <strong>
            {good && "✓\u00a0"}
            {figure}
          </strong>
        </li>
      ))}
    </ul>
  );
}
