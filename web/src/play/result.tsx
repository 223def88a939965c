import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableResult, TableView } from "../../generated/routes";
import { Icon } from "../ui/icon";
import { rematch } from "./actions";
import { useSingleTap } from "./hooks";
import type { Session } from "./session";
import type { OpenSheet } from "./sheets";
import "./result.css";

/** Taps that were meant for the game are still landing for a moment after it ends. */
const SETTLE_MS = 700;
const CONFETTI = Array.from({ length: 44 }, (_, piece) => piece);

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {CONFETTI.map((piece) => (
        <i key={piece} style={{ "--across": (piece * 37) % 100, "--wait": (piece * 13) % 17 }} />
      ))}
    </div>
  );
}

export function useSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return settled;
}

interface ResultProps {
  session: Session;
  view: TableView;
  result: TableResult;
  open: OpenSheet;
}

export function Result({ session, view, result, open }: ResultProps) {
  const settled = useSettled();
  const once = useSingleTap();
  const button = (label: ComponentChildren, action: () => void, kind = "") => (
    <button
      type="button"
      class={`button ${kind}`}
      aria-disabled={!settled}
      onClick={() => settled && once(action)}
    >
      {label}
    </button>
  );
  return (
    <>
      {result.celebrate && <Confetti />}
      <section class="result panel" aria-labelledby="result-headline">
        <h2 id="result-headline" tabIndex={-1} data-focus="first">
          {result.celebrate && <Icon name="trophy" />}
          {result.headline}
        </h2>
        <p>{result.detail}</p>
        <div class="button-row">
          {view.phase === "over"
            ? button("Rematch", () => rematch(session), "gold")
            : button("Next deal", session.nextDeal, "gold")}
          {button("Review", () => location.assign(`#/${session.game}/review`))}
          {view.cards?.sheet
            ? button("Scores", () => open("scores"))
            : button("Share", () => open("share"))}
        </div>
      </section>
    </>
  );
}
