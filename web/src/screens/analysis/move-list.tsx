import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { AnalysisSeat, ListedMove, MoveRun, Review } from "../../../generated/routes";
import type { Game } from "../../engine/opening";
import { _ } from "../../language/words";
import { Die } from "../../ui/die";
import { inTurns } from "./scene";
import "./move-list.css";

const DEEPEST_INDENT = 4;

interface RunProps {
  moves: ListedMove[];
  seats: AnalysisSeat[];
  /** Makes the button that goes to a move, with this on its face. */
  button: (move: ListedMove, face: ComponentChild) => ComponentChild;
}

function CardRun({ moves, button }: RunProps) {
  const face = ({ number, label }: ListedMove) => (
    <>
      <small>{number}</small> {label}
    </>
  );
  return <div class="listed-cards">{moves.map((move) => button(move, face(move)))}</div>;
}

function DiceMove({ move: { number, event, label } }: { move: ListedMove }) {
  const faces = event === "stop" ? [] : event.split("-").map(Number);
  return (
    <>
      <span class="visually-hidden">{number} </span>
      <span class={faces.length ? "visually-hidden" : ""}>{label}</span>
      {faces.map((face, place) => (
        <Die key={place} face={face} />
      ))}
    </>
  );
}

/** A line for each turn, as in the table's log. */
function DiceRun({ moves, seats, button }: RunProps) {
  return inTurns(moves).map((turn) => (
    <div key={turn.moves[0]?.node} class="listed-turn">
      <bdi class="shortened" aria-hidden="true">
        {seats[turn.seat]?.name}
      </bdi>
      <div>{turn.moves.map((move) => button(move, <DiceMove move={move} />))}</div>
    </div>
  ));
}

interface MoveListProps {
  game: Game;
  runs: MoveRun[];
  seats: AnalysisSeat[];
  review?: Review;
  at: number;
  go: (node: number) => void;
}

/** Every move, with each branch set in beneath the move that it replaces. It is one tab stop. */
export function MoveList({ game, runs, seats, review, at, go }: MoveListProps) {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current]");
    if (!box || !current) return;
    box.scrollTop = current.offsetTop - box.clientHeight / 2;
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [at, runs.length]);
  if (!runs.length) return null;
  const stop = at || runs[0]?.moves[0]?.node;
  const button = ({ node, seat }: ListedMove, face: ComponentChild, isBranch: boolean) => {
    const grade = review?.steps[node]?.mistake?.grade;
    const about = [seats[seat]?.name, grade, isBranch && _("branch")].filter(Boolean);
    return (
      <button
        key={node}
        type="button"
        class={grade ? "mistaken" : ""}
        aria-current={node === at ? "step" : undefined}
        tabIndex={node === stop ? 0 : -1}
        onClick={() => go(node)}
      >
        {face}
        {grade && <b aria-hidden="true">?</b>}
        <span class="visually-hidden">{` (${about.join(_(", "))})`}</span>
      </button>
    );
  };
  const Run = game === "dice" ? DiceRun : CardRun;
  return (
    <nav class="move-list" aria-label={_("Moves")} ref={list}>
      {runs.map(({ depth, moves }) => (
        <div
          key={moves[0]?.node}
          class={depth ? "branch" : ""}
          style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
        >
          <Run moves={moves} seats={seats} button={(move, face) => button(move, face, depth > 0)} />
        </div>
      ))}
    </nav>
  );
}
