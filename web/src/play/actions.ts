/** Ways to begin another game that have no form of their own to show a refusal in. */
import type { TableSetup, TableView } from "../../generated/routes";
import { messageOf, notify, report } from "../ui/notices";
import { opening } from "./opening";
import type { Session } from "./session";
import type { Shelved } from "./shelf";

/** Starts a game at the current table, changed as given, once that table is known. */
export async function restart(
  session: Session,
  change: (setup: TableSetup) => Partial<TableSetup>,
  occasion?: TableView["occasion"],
): Promise<Shelved | null> {
  // Before the engine is up, the table on show may be the blank one and not the saved one.
  await session.settledSave();
  const { setup } = session.view.value;
  return session.start({ ...setup, ...change(setup) }, occasion).catch(report);
}

export async function changeOpponent(session: Session, bot: string): Promise<void> {
  await session.settledSave();
  const seats = session.view.value.setup.seats.map((seat) => (seat.bot ? { ...seat, bot } : seat));
  await session.rematch(seats).catch(report);
}

/** The standard two-handed table, with the person and the opponent from this one. */
export function twoHanded(setup: TableSetup): TableSetup {
  const { standard } = opening.games[setup.game];
  const seats = standard.seats.map(
    (usual) => setup.seats.find((seat) => !seat.bot === !usual.bot) ?? usual,
  );
  return { ...standard, seats };
}

export async function playDaily(session: Session): Promise<void> {
  const left = await restart(session, twoHanded, "daily");
  if (session.view.value.phase === "over") {
    notify("You have played today’s deal. Review lets you try it again, off the record.");
  } else offerWayBack(session, left, "Today’s deal.");
}

let dismissLinkProblem = () => {};

export async function openLink(session: Session, token: string): Promise<void> {
  await session.settledSave();
  dismissLinkProblem();
  try {
    offerWayBack(session, await session.openLink(token), "Opened from a link.");
  } catch (error) {
    dismissLinkProblem = notify(messageOf(error), { stays: true });
  }
}

function offerWayBack(session: Session, left: Shelved | null, news: string): void {
  if (!left || left.finished) return;
  const action = { label: "Back to my game", run: () => session.restore(left).catch(report) };
  notify(`${news} Your other game is kept.`, { action });
}
