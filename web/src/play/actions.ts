/** Ways to begin another game that have no form of their own to show a refusal in. */
import type { TableSetup } from "../../generated/routes";
import { messageOf, notify } from "../ui/notices";
import { opening } from "./opening";
import type { DealKind, Session } from "./session";
import type { Shelved } from "./shelf";

function report(error: unknown): null {
  notify(messageOf(error));
  return null;
}

export function startGame(session: Session, setup: TableSetup, deal?: DealKind) {
  return session.start(setup, deal).catch(report);
}

export function restore(session: Session, game: Shelved) {
  return session.restore(game).catch(report);
}

/** Starts a game at the current table, changed as given, once that table is known. */
export async function restart(
  session: Session,
  change: (setup: TableSetup) => Partial<TableSetup>,
  deal?: DealKind,
): Promise<void> {
  // Before the engine is up, the table on show may be the blank one and not the saved one.
  if (!session.view.value.id) await session.settledSave();
  const { setup } = session.view.value;
  await startGame(session, { ...setup, ...change(setup) }, deal);
}

/** Another game by the same rules. */
export function rematch(session: Session, seats = (same: TableSetup["seats"]) => same) {
  const deal = session.view.value.rematch_deal;
  return restart(session, (setup) => ({ seats: seats(setup.seats) }), deal);
}

/** The standard two-handed table, with the person and the opponent from this one. */
export function twoHanded(setup: TableSetup): TableSetup {
  const { standard } = opening.choices.games[setup.game];
  const seats = standard.seats.map(
    (usual) => setup.seats.find((seat) => !seat.bot === !usual.bot) ?? usual,
  );
  return { ...standard, seats };
}

export async function playDaily(session: Session): Promise<void> {
  await session.settledSave();
  const left = await startGame(session, twoHanded(session.view.value.setup), "daily");
  if (session.view.value.phase === "over") {
    notify("You have played today’s deal. Review lets you try it again, off the record.");
  } else offerWayBack(session, left, "Today’s deal.");
}

let dismissLinkProblem = () => {};

export async function openLink(session: Session, token: string): Promise<void> {
  await session.settledSave();
  dismissLinkProblem();
  try {
    const left = await session.openLink(token.replace(/%(20|0A|0D)/gi, ""));
    offerWayBack(session, left, "Opened from a link.");
  } catch (error) {
    dismissLinkProblem = notify(messageOf(error), { stays: true });
  }
}

function offerWayBack(session: Session, left: Shelved | null, news: string): void {
  if (!left || left.finished) return;
  const action = { label: "Back to my game", run: () => restore(session, left) };
  notify(`${news} Your other game is kept.`, { action });
}
