import type { ClassCommand, ClassView } from "../../../generated/routes";

/** Where a class game is run: on this device, or by a room's host. */
export interface ClassSource {
  view: ClassView;
  /** The names of the pupils whose phones have dropped out of a room. */
  away?: string[];
  /**
   * Resolves once the command has been answered. The source itself shows a refusal.
   * It is null on a screen that only watches.
   */
  send: SendCommand | null;
}

export type SendCommand = (command: ClassCommand) => Promise<unknown>;

export function rollsOnShow(game: ClassView) {
  return game.rounds.at(-1) ?? [];
}

/** The command for a tap on a pupil. It counts as of the `game` that was on the screen. */
export function sitOrStand(game: ClassView, pupil: number): ClassCommand {
  return {
    do: "sit",
    pupil,
    down: !game.pupils[pupil]?.is_sitting,
    round: game.rounds.length,
    rolls_seen: rollsOnShow(game).length,
  };
}
