import { useState } from "preact/hooks";
import type { CardBoard, CardInHand, TableView } from "../../generated/routes";
import { engineStatus } from "../engine/client";
import { Frame } from "../play/frame";
import { useKeys, useSingleTap } from "../play/hooks";
import { RecordLine } from "../play/record-line";
import { Result } from "../play/result";
import { sessions } from "../play/session";
import type { OpenSheet } from "../play/sheets";
import { announce } from "../ui/announce";
import { Hand, HandOver } from "./hand";
import { Runs } from "./runs";
import { isDuel, Seats } from "./seats";
import "./screen.css";

const session = sessions.cards;
const DEAL_NAMES = { shuffled: "", winnable: "Winnable deal", daily: "Daily deal" };

function Passes({ view, board }: { view: TableView; board: CardBoard }) {
  const split = view.seats.map((seat, number) => (
    <span key={number}>
      <bdi class="shortened">{seat.name}</bdi> {board.passes[number]}
    </span>
  ));
  return (
    <p class="passes">
      <span>
        Passes <b>{board.total_passes}</b>
        {board.pot !== null && ` · Pot ${board.pot}`}
      </span>
      <span class="split">{isDuel(view, board) && split}</span>
      {DEAL_NAMES[view.deal] && <b class="occasion">{DEAL_NAMES[view.deal]}</b>}
      {view.setup.rules.deals !== 1 && `Deal ${board.deal_number} of ${view.setup.rules.deals}`}
    </p>
  );
}

interface TableProps {
  view: TableView;
  board: CardBoard;
  open: OpenSheet;
}

function Table({ view, board, open }: TableProps) {
  const position = `${view.id} ${view.turn}`;
  const [refusal, setRefusal] = useState({ position: "", text: "" });
  const once = useSingleTap();
  const yourTurn = view.phase === "person";
  const tapKept = session.moving.value && engineStatus.value.state !== "ready";
  const objection = refusal.position === position && refusal.text;
  const tap = ({ card, legal, objection }: CardInHand) => {
    if (!yourTurn) return;
    if (legal) return once(() => session.move(card));
    setRefusal({ position, text: objection });
    announce(objection);
  };
  const pass = () => board.can_pass && once(() => session.move("pass"));
  useKeys({ p: pass });
  const stuck = board.can_pass && !board.hand.some((card) => card.legal);
  const advised = session.coach.value?.options.filter((option) => option.good) ?? [];
  return (
    <>
      <Seats view={view} board={board} />
      <Runs layout={board.layout} animated />
      <p class={objection ? "card-note refused" : "card-note"}>
        {tapKept ? "Got your tap. One moment…" : objection || view.note}{" "}
        {yourTurn && !objection && <b>{stuck ? "Nothing fits: pass." : `${view.prompt}.`}</b>}
      </p>
      <div class="pass-row">
        <Passes view={view} board={board} />
        <button
          type="button"
          class={stuck ? "button gold" : "button"}
          aria-disabled={!board.can_pass}
          data-focus={stuck ? "move" : board.can_pass ? undefined : "spent"}
          onClick={pass}
        >
          {board.pass_label}
        </button>
        <RecordLine view={view} best="Best" />
      </div>
      {view.phase === "hand-over" ? (
        <HandOver key={position} view={view} onReady={session.reveal} />
      ) : (
        <Hand view={view} board={board} advised={advised.map(({ move }) => move)} onTap={tap} />
      )}
      {view.result && <Result session={session} view={view} result={view.result} open={open} />}
    </>
  );
}

export function CardScreen() {
  return (
    <Frame session={session}>
      {(view, open) => view.cards && <Table view={view} board={view.cards} open={open} />}
    </Frame>
  );
}
