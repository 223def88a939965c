/** Ways to begin another game that have no form of their own to show a refusal in. */
import type { TableSetup } from "../../generated/routes";
import { messageOf, notify } from "../ui/notices";
import { opening } from "./opening";
import { type DealKind, localDate, type Session } from "./session";

export function startGame(session: Session, setup: TableSetup, deal?: DealKind): Promise<void> {
  return session.start(setup, deal).catch((error) => notify(messageOf(error)));
}

/** Starts a game at the current table, changed as given, once that table is known. */
export async function restart(
  session: Session,
  change: (setup: TableSetup) => Partial<TableSetup> = () => ({}),
): Promise<void> {
  // Before the engine is up, the table on show may be the blank one and not the saved one.
  if (!session.view.value.id) await session.settledSave();
  const { setup } = session.view.value;
  await startGame(session, { ...setup, ...change(setup) });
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
  const { id, setup } = session.view.value;
  const underWay = id === `daily-${localDate()}` && session.inProgress;
  if (!underWay) await startGame(session, twoHanded(setup), "daily");
}

export async function openLink(session: Session, token: string): Promise<void> {
  await session.settledSave();
  const interrupted = session.inProgress;
  try {
    await session.openLink(token.replace(/%(20|0A|0D)/gi, ""));
  } catch (error) {
    notify(messageOf(error), { stays: true });
    return;
  }
  const action = { label: "Back to my game", run: session.restorePrevious };
  if (interrupted) notify("Opened from a link. Your own game is kept.", { action });
}
