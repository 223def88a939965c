import type { DailyCard, Streak, TableResult } from "../../generated/routes";
import { Button } from "../ui/button";
import { dayWords } from "../ui/dates";
import { useSettled } from "../ui/timing";
import { Grades, ShareResult, StreakLine } from "./parts";

interface DailyResultProps {
  result: TableResult;
  card: DailyCard;
  streak: Streak;
  onNewGame: () => void;
}

export function DailyResult({ result, card, streak, onNewGame }: DailyResultProps) {
  const settled = useSettled();
  return (
    <section class="result panel daily-result" aria-labelledby="result-headline">
      <p class="daily-name">
        {card.title} · {dayWords(card.day, "short")}
      </p>
      <h2 id="result-headline" tabIndex={-1} data-focus="first">
        {card.verdict}
      </h2>
      <Grades card={card} />
      <p>
        {result.headline}. {result.detail}
      </p>
      <a href="#/daily">
        <StreakLine streak={streak} />
      </a>
      <div class={settled ? "button-row" : "button-row unsettled"}>
        <ShareResult card={card} kind="gold" />
        <Button onClick={() => location.assign(`#/${card.game}/review`)}>Review</Button>
        <Button onClick={onNewGame}>New game</Button>
      </div>
    </section>
  );
}
