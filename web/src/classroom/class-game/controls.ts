/** What the teacher's presses do, and what the class screen shows until each is answered. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ClassView } from "../../../generated/routes";
import { announce } from "../../ui/announce";
import { sleep } from "../../ui/timing";
import { realDice } from "./settings";
import { type ClassSource, sitOrStand } from "./source";
import { TUMBLE_MS, useAfterTumble } from "./tumble";

/** Shows a tap whose answer is being kept back with the roll. */
function withTap(game: ClassView, tapped: number): ClassView {
  const pupils = game.pupils.map((pupil, at) =>
    at === tapped ? { ...pupil, is_sitting: !pupil.is_sitting, banked: null } : pupil,
  );
  return { ...game, pupils };
}

export function useClassControls({ view, send }: ClassSource) {
  const usesRealDice = realDice.value && send !== null;
  const shown = useAfterTumble(view, usesRealDice ? 0 : TUMBLE_MS);
  const awaited = useSignal<"roll" | "close-round" | "undo" | null>(null);
  const isRolling = awaited.value === "roll" || shown !== view;
  const isBusy = awaited.value !== null || isRolling;
  const tappedWhileRolling = useSignal<number[]>([]);
  const game = isRolling ? tappedWhileRolling.value.reduce(withTap, shown) : shown;
  useEffect(() => {
    if (!isRolling) tappedWhileRolling.value = [];
  }, [isRolling]);

  /** With names, the round stops once all are sitting. Without, the teacher says when. */
  const rollIsNext = game.may_roll && !(game.may_close && game.pupils.length > 0);
  const takesDice = usesRealDice && rollIsNext;
  /** The faces of real dice, until all are in. */
  const entered = useSignal<number[]>([]);
  useEffect(() => {
    entered.value = [];
  }, [takesDice]);
  const undoes = entered.value.length ? "the first die" : game.undoes;

  async function whileAwaiting(what: typeof awaited.value, task: () => unknown) {
    if (isBusy || awaited.value) return;
    awaited.value = what;
    await task();
    awaited.value = null;
  }

  const roll = () => whileAwaiting("roll", () => send?.({ do: "roll" }));

  // The pause keeps a clicker that is pressed twice from rolling before the class has stood up.
  const closeRound = () =>
    whileAwaiting("close-round", () =>
      Promise.all([send?.({ do: "close-round" }), sleep(TUMBLE_MS)]),
    );

  async function undo() {
    if (!undoes || isRolling || awaited.value === "undo") return;
    if (entered.value.length) {
      entered.value = [];
    } else {
      awaited.value = "undo";
      await send?.({ do: "undo", expected: undoes });
      awaited.value = null;
    }
    announce(`Took back ${undoes}.`);
  }

  function tap(pupil: number) {
    if (!send || !game.pupils[pupil]?.may_change) return;
    if (isRolling) tappedWhileRolling.value = [...tappedWhileRolling.value, pupil];
    void send(sitOrStand(game, pupil));
  }

  function enterFace(face: number) {
    const faces = [...entered.value, face];
    entered.value = faces.length < game.dice ? faces : [];
    if (faces.length === game.dice) void send?.({ do: "roll", faces });
  }

  const firstDie = entered.value[0];
  const state = { game, isRolling, isBusy, rollIsNext, takesDice, firstDie, undoes };
  return { ...state, roll, closeRound, undo, tap, enterFace };
}

export type ClassControls = ReturnType<typeof useClassControls>;
