import { _ } from "../language/words";
import { Icon } from "../ui/icon";
import type { TableProps } from "./sheets";

export function Toolbar({ session, open }: TableProps) {
  const view = session.view.value;
  const bots = [...new Set(view.seats.flatMap((seat) => seat.bot ?? []))];
  const coached = view.marked !== "" && !view.result;
  return (
    <div class="toolbar">
      <button type="button" onClick={() => open(bots.length ? "opponent" : "setup")}>
        <span class="visually-hidden">{_("Opponent:")} </span>
        {/* Translators: who the opponents are: several kinds of computer, or only people. */}
        <span class="shortened">{bots.length > 1 ? _("Mixed") : (bots[0] ?? _("Friends"))}</span>
        <Icon name="down" />
      </button>
      {session.game === "cards" && (
        <button type="button" onClick={() => open("deal")}>
          {/* Translators: a noun. It opens the menu of ways to deal the cards. Keep it short. */}
          {_("Deal")}
        </button>
      )}
      <button type="button" onClick={() => open("rules")}>
        {_("Rules")}
      </button>
      <button type="button" onClick={() => open("coach")}>
        {_("Coach")}
      </button>
      {coached && (
        <button
          type="button"
          class="compact"
          aria-label={_("Hint")}
          aria-disabled={view.phase !== "person"}
          onClick={() => view.phase === "person" && session.hint().then(() => open("note"))}
        >
          <Icon name="hint" />
        </button>
      )}
      <button type="button" class="compact" aria-label={_("More")} onClick={() => open("more")}>
        <Icon name="more" />
      </button>
    </div>
  );
}
