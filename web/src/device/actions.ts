/** Ways to begin another game that have no form of their own to show a refusal in. */
import type { TableSetup, TableView } from "../../generated/routes";
import { opening } from "../engine/opening";
import { today } from "../ui/dates";
import { messageOf, notify, report } from "../ui/notices";
import type { Session } from "./session";

/** Starts a game at the current table, changed as given, once that table is known. */
export async function restart(
  session: Session,
  change: (setup: TableSetup) => Partial<TableSetup>,
  occasion?: TableView["occasion"],
): Promise<void> {
  // Before the engine is up, the table on show may be the blank one and not the saved one.
  await session.settled();
  const { setup } = session.view.value;
  await session.start({ ...setup, ...change(setup) }, occasion).catch(report);
}

export async function changeOpponent(session: Session, bot: string): Promise<void> {
  await session.settled();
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

export async function playDaily(session: Session, day = today()): Promise<void> {
  await session.settled();
  const name = twoHanded(session.view.value.setup).seats[0]?.name;
  await session.daily(day, name).catch(report);
}

let dismissLinkProblem = () => {};

export async function openLink(session: Session, token: string): Promise<void> {
  await session.settled();
  dismissLinkProblem();
  try {
    await session.openLink(token);
  } catch (error) {
    dismissLinkProblem = notify(messageOf(error), { stays: true });
  }
}
