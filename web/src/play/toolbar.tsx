import { Icon } from "../ui/icon";
import type { TableProps } from "./sheets";

export function Toolbar({ session, open }: TableProps) {
  const view = session.view.value;
  const bots = [...new Set(view.seats.flatMap((seat) => seat.bot ?? []))];
  const coached = view.marked !== "" && !view.result;
  return (
    <div class="toolbar">
      <button type="button" onClick={() => open(bots.length ? "opponent" : "setup")}>
        <span class="visually-hidden">Opponent: </span>
        <span class="shortened">{bots.length > 1 ? "Mixed" : (bots[0] ?? "Friends")}</span>
        <Icon name="down" />
      </button>
      {session.game === "cards" && (
        <button type="button" onClick={() => open("deal")}>
          Deal
        </button>
      )}
      <button type="button" onClick={() => open("rules")}>
        Rules
      </button>
      <button type="button" onClick={() => open("coach")}>
        Coach
      </button>
      {coached && (
        <button
          type="button"
          class="compact"
          aria-label="Hint"
          aria-disabled={view.phase !== "person"}
          onClick={() => view.phase === "person" && session.hint().then(() => open("note"))}
        >
          <Icon name="hint" />
        </button>
      )}
      <button type="button" class="compact" aria-label="More" onClick={() => open("more")}>
        <Icon name="more" />
      </button>
    </div>
  );
}
