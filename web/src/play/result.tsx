import type { TableResult } from "../../generated/routes";
import { useOutcome } from "../daily/journal";
import { Grades, StreakLine, share } from "../daily/parts";
import { _ } from "../language/words";
import { report } from "../ui/notices";
import { ResultPanel } from "../ui/result-panel";
import { inFull } from "../ui/words";
import { Remark } from "./remark";
import type { TableProps } from "./sheets";

export function Result({ session, result, open }: TableProps & { result: TableResult }) {
  const { phase, board } = session.view.value;
  const outcome = useOutcome(session);
  const over = phase === "over";
  const rematch = () => session.rematch().catch(report);
  const review = { label: _("Review"), run: () => location.assign(`#/${session.game}/review`) };
  if (outcome?.daily) {
    const { daily, streak } = outcome;
    const graded = {
      ...result,
      headline: daily.verdict,
      detail: inFull(result),
    };
    const actions = [
      { label: _("Share result"), run: () => share(daily) },
      review,
      { label: _("New game"), run: rematch },
    ];
    return (
      <ResultPanel result={graded} actions={actions} quiet={false}>
        <Grades card={daily} />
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
      <Remark view={session.view.value} />
    </ResultPanel>
  );
}
