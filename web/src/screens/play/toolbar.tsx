import { _ } from "../../language/words";
import { Tool, Toolbar } from "../../table/toolbar";
import { Icon } from "../../ui/icon";
import type { TableProps } from "./sheets";

function Opponent({ session, open }: TableProps) {
  const bots = [...new Set(session.view.value.seats.flatMap((seat) => seat.bot ?? []))];
  return (
    <button type="button" onClick={() => open(bots.length ? "opponent" : "setup")}>
      <span class="visually-hidden">{_("Opponent:")} </span>
      {/* Translators: who the opponents are: several kinds of computer, or only people. */}
      <span class="shortened">{bots.length > 1 ? _("Mixed") : (bots[0] ?? _("Friends"))}</span>
      <Icon name="down" />
    </button>
  );
}

export function PlayToolbar({ session, open }: TableProps) {
  return (
    <Toolbar subtitle={<Opponent session={session} open={open} />}>
      {session.game === "cards" && (
        // Translators: a noun. It opens the menu of ways to deal the cards. Keep it short.
        <Tool icon="cards" label={_("Deal")} onClick={() => open("deal")} />
      )}
      <Tool icon="hint" label={_("Coach")} onClick={() => open("coach")} />
      <Tool icon="more" label={_("More")} onClick={() => open("more")} />
    </Toolbar>
  );
}
