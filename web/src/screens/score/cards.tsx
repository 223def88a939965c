/** A card match's scores, and the form for the next deal. */
import { useEffect, useRef } from "preact/hooks";
import type { CardSheetView } from "../../../generated/routes";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { Figures, Scrolling } from "../../ui/figures";
import { DealEntry } from "./deal";
import { enter } from "./keeper";
import type { Open } from "./sheets";

/** A row a player, so that eight names fit on a phone. The latest deal is first, and so in view. */
function Totals({ view: { names, rows, totals, rule, note } }: { view: CardSheetView }) {
  const links = rows.map((_scores, deal) => (
    <button type="button" class="score-deal-link" onClick={() => enter({ do: "reopen", deal })}>
      {_("Deal {deal}", { deal: deal + 1 })}
    </button>
  ));
  const lines = names.map((name, seat) => [
    <bdi class="score-name shortened">{name}</bdi>,
    <b>{totals[seat]}</b>,
    ...rows.map((scores) => scores[seat]).reverse(),
  ]);
  return (
    <>
      <Scrolling label={_("Scores")}>
        <Figures columns={[_("Player"), _("Total"), ...links.reverse()]} rows={lines} />
      </Scrolling>
      <p class="fine-print">
        {rule} {_("Tap a deal to correct it.")} {note}
      </p>
    </>
  );
}

export function CardScores({ view, open }: { view: CardSheetView; open: Open }) {
  const { form, names, rows, standing, title } = view;
  const step = form ? `${form.number} ${form.is_correction} ${rows.length}` : "over";
  const page = useRef<HTMLDivElement>(null);
  const lastStep = useRef(step);
  // The control that was pressed has gone, so the focus goes to what came of it.
  useEffect(() => {
    if (step === lastStep.current) return;
    lastStep.current = step;
    page.current
      ?.querySelector<HTMLElement>(form?.is_correction ? "h2" : ".score-standing")
      ?.focus();
  }, [step]);
  return (
    <div class="page score" ref={page}>
      <h1>{title}</h1>
      <p class={form ? "score-standing" : "score-standing over"} tabIndex={-1}>
        {standing}
      </p>
      {rows.length > 0 && <Totals view={view} />}
      {form && <DealEntry key={step} form={form} names={names} />}
      <div class="button-row score-actions">
        <Button aria-haspopup="dialog" onClick={() => open("share")}>
          {_("Share")}
        </Button>
        <Button aria-haspopup="dialog" onClick={() => open("setup")}>
          {form ? _("Players and house rules") : _("New game")}
        </Button>
      </div>
    </div>
  );
}
