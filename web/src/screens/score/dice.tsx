/** The one table, with a row of faces in place of Roll. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { DiceSheetView } from "../../../generated/routes";
import { call } from "../../engine/client";
import { _ } from "../../language/words";
import type { Source } from "../../table/source";
import { TableScreen } from "../../table/table-screen";
import { Tool, Toolbar } from "../../table/toolbar";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/button";
import { Die } from "../../ui/die";
import { useKeys } from "../../ui/keys";
import { ResultPanel } from "../../ui/result-panel";
import { enter, sheet } from "./keeper";
import type { Open } from "./sheets";

export const FACES = [1, 2, 3, 4, 5, 6];

const undo = () => enter({ do: "undo" });

function Controls({ view }: { view: DiceSheetView }) {
  const { table, faces, ask, can_undo } = view;
  const { board } = table;
  const mayStop = board.game === "dice" && board.can_stop && faces.length === 0;
  const stop = () => mayStop && enter({ do: "stop" });
  const tap = (face: number) => enter({ do: "face", face });
  const digits = Object.fromEntries(FACES.map((face) => [face, () => tap(face)]));
  useKeys({ ...digits, s: stop, u: undo });
  useEffect(() => {
    if (faces.length) announce(ask);
  }, [faces.length]);
  // aria-disabled, because a disabled button would drop the keyboard's focus.
  return (
    <div class="dice-controls score-controls">
      <fieldset class="score-faces">
        <legend>{ask}</legend>
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={String(face)}
            data-focus={face === 1 ? "move" : undefined}
            onClick={() => tap(face)}
          >
            <Die face={face} tone={faces.includes(face) ? "doubles" : "plain"} />
          </button>
        ))}
      </fieldset>
      <Button aria-disabled={!can_undo} data-commits onClick={undo}>
        {_("Undo")}
      </Button>
      <Button kind="gold" aria-disabled={!mayStop} onClick={stop}>
        {_("Stop")} {mayStop && <small>{_("bank {points}", { points: board.turn_score })}</small>}
      </Button>
    </div>
  );
}

export function DiceScores({ view, open }: { view: DiceSheetView; open: Open }) {
  const table = useSignal(view.table);
  table.value = view.table;
  const source = useMemo<Source>(
    () => ({
      view: table,
      // A roll comes from the faces, so the only move that is left is a stop.
      send: () => enter({ do: "stop" }),
      askEarlier: (before) =>
        call("study.earlier_turns", { save: sheet.peek()?.dice?.save ?? "", before }),
    }),
    [],
  );
  const { result } = view.table;
  const actions = [
    { label: _("Review"), run: () => location.assign("#/score/review") },
    { label: _("New game"), run: () => open("setup") },
    { label: _("Undo"), run: undo },
  ];
  // Translators: a verb, on a small button: to put an entry right.
  const correct = _("Correct");
  const toolbar = (
    <Toolbar subtitle={<span class="shortened">{_("Real dice")}</span>}>
      <Tool icon="tally" label={correct} onClick={() => open("correct")} />
      <Tool icon="share" label={_("Share")} onClick={() => open("share")} />
      <Tool icon="people" label={_("Game")} onClick={() => open("setup")} />
    </Toolbar>
  );
  return (
    <TableScreen
      source={source}
      kind="real-dice"
      head={toolbar}
      controls={<Controls view={view} />}
      ending={result && <ResultPanel result={result} actions={actions} quiet={false} />}
    />
  );
}
