import type { TableResult } from "../../../generated/routes";
import { _ } from "../../language/words";
import { Remark } from "../../table/remark";
import { report } from "../../ui/notices";
import { ResultPanel } from "../../ui/result-panel";
import { inFull } from "../../ui/words";
import { Grades, StreakLine, share } from "../daily/shared";
import type { TableProps } from "./sheets";

export function Result({ session, result, open }: TableProps & { result: TableResult }) {
  const { phase, board } = session.view.value;
  const outcome = session.outcome.value;
  const over = phase === "over";
  const rematch = () => session.rematch().catch(report);
  const review = { label: _("Review"), run: () => location.assign(`#/${session.game}/review`) };
  if (outcome?.is_first_try) {
    const { card, streak } = outcome;
    const graded = {
      ...result,
      headline: card.verdict,
      detail: inFull(result),
    };
    const actions = [
      { label: _("Share result"), run: () => share(card) },
      review,
      { label: _("New game"), run: rematch },
    ];
    return (
      <ResultPanel result={graded} actions={actions} quiet={false}>
        <Grades card={card} />
        <a class="daily-link" href="#/daily">
          <StreakLine streak={streak} />
        </a>
      </ResultPanel>
    );
  }
  const actions = [
    over ? { label: _("Rematch"), run: rematch } : { label: _("Next deal"), run: session.nextDeal },
    review,
    board.sheet && { label: _("Scores"), run: () => open("scores") },
    over && { label: _("Share"), run: () => open("share") },
  ];
  return (
    <ResultPanel result={result} actions={actions}>
      {outcome ? (
        <a class="daily-link" href="#/daily">
          {_("Your first try stands: {verdict}", { verdict: outcome.card.verdict })}
        </a>
      ) : (
        <Remark view={session.view.value} />
      )}
    </ResultPanel>
  );
}
