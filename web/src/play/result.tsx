import type { TableResult } from "../../generated/routes";
import { useOutcome } from "../daily/journal";
import { Grades, StreakLine, share } from "../daily/parts";
import { report } from "../ui/notices";
import { ResultPanel } from "../ui/result-panel";
import { Remark } from "./remark";
import type { TableProps } from "./sheets";

export function Result({ session, result, open }: TableProps & { result: TableResult }) {
  const { phase, board } = session.view.value;
  const outcome = useOutcome(session);
  const over = phase === "over";
  const rematch = () => session.rematch().catch(report);
  const review = { label: "Review", run: () => location.assign(`#/${session.game}/review`) };
  if (outcome?.daily) {
    const { daily, streak } = outcome;
    const graded = {
      ...result,
      headline: daily.verdict,
      detail: `${result.headline}. ${result.detail}`,
    };
    const actions = [
      { label: "Share result", run: () => share(daily) },
      review,
      { label: "New game", run: rematch },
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
    over ? { label: "Rematch", run: rematch } : { label: "Next deal", run: session.nextDeal },
    review,
    board.sheet && { label: "Scores", run: () => open("scores") },
    over && { label: "Share", run: () => open("share") },
  ];
  return (
    <ResultPanel result={result} actions={actions}>
      <Remark view={session.view.value} />
    </ResultPanel>
  );
}
