import { useState } from "preact/hooks";
import type { Calendar, CalendarDay, DailyCard } from "../../../generated/routes";
import { opening } from "../../engine/opening";
import { number } from "../../language/figures";
import { enumerated, firstWeekday } from "../../language/formats";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { dayWords, noonOn } from "../../ui/dates";
import { Icon } from "../../ui/icon";
import { Grades, ShareResult, StreakLine } from "./parts";
import { useCalendar, useToday } from "./use-calendar";

const CHALLENGES = {
  dice: _("The same rolls for everyone, and a seven wipes the turn. Only your choices are graded."),
  cards: _("It can be won against Strong, but not by luck. Weekends are harder."),
};
/** 2024 began on a Monday. */
const weekFrom = (weekday: number) =>
  [0, 1, 2, 3, 4, 5, 6].map((day) => `2024-01-0${((weekday + day - 1) % 7) + 1}`);

function Challenge({ card }: { card: DailyCard }) {
  const href = `#/${card.game}/daily/${card.day}`;
  // Translators: a verb, on the button that shows a finished daily game.
  const open = _("Open");
  const again = card.can_review ? open : _("Play again");
  return (
    <section class="challenge felt" aria-label={card.title}>
      <h3>
        <Icon name={card.game} /> {card.title}
      </h3>
      <p>{card.verdict ? <b>{card.verdict}</b> : CHALLENGES[card.game]}</p>
      <Grades card={card} />
      <div class="button-row">
        {card.verdict && <ShareResult card={card} />}
        <a class={card.verdict ? "button" : "button gold"} href={href}>
          {card.verdict ? again : _("Play")}
        </a>
      </div>
    </section>
  );
}

interface MonthProps {
  calendar: Calendar;
  chosen: string;
  choose: (day: string) => void;
}

function dayLabel({ day, played }: CalendarDay): string {
  const date = dayWords(day, "long");
  const games = played.map((it) => opening.games[it].title);
  return games.length ? _("{date}. Played: {games}", { date, games: enumerated(games) }) : date;
}

function Month({ calendar: { days, earlier, later }, chosen, choose }: MonthProps) {
  const first = days[0]?.day ?? chosen;
  const weekday = firstWeekday();
  const turn = (label: string, icon: "back" | "next", to: string | null) => (
    <Button aria-label={label} aria-disabled={!to} onClick={() => to && choose(to)}>
      <Icon name={icon} />
    </Button>
  );
  return (
    <section class="month" aria-label={_("Calendar")}>
      <header>
        {turn(_("Earlier month"), "back", earlier)}
        <h2 aria-live="polite">{dayWords(first, "month")}</h2>
        {turn(_("Later month"), "next", later)}
      </header>
      <div style={{ "--first": ((noonOn(first).getDay() + 7 - weekday) % 7) + 1 }}>
        {weekFrom(weekday).map((day) => (
          <span key={day} aria-hidden="true">
            {dayWords(day, "initial")}
          </span>
        ))}
        {days.map((each, place) => (
          <button
            key={each.day}
            type="button"
            class={each.in_streak ? "kept" : ""}
            disabled={!each.is_open}
            aria-label={dayLabel(each)}
            aria-pressed={each.day === chosen}
            onClick={() => choose(each.day)}
          >
            {number(place + 1)}
            <small>
              {each.played.map((game) => (
                <Icon key={game} name={game} />
              ))}
            </small>
          </button>
        ))}
      </div>
    </section>
  );
}

export function DailyScreen() {
  const now = useToday();
  const [picked, pick] = useState<string | null>(null);
  // Choosing today follows the date past midnight.
  const choose = (day: string) => pick(day === now ? null : day);
  const calendar = useCalendar(now, picked ?? now);
  const chosen = calendar?.cards[0]?.day ?? now;
  return (
    <div class="page dailies">
      <h1 class="visually-hidden">{_("Dailies")}</h1>
      {calendar ? (
        <>
          <div>
            <h2>{chosen === now ? _("Today") : dayWords(chosen, "long")}</h2>
            <StreakLine streak={calendar.streak} />
            {calendar.cards.map((card) => (
              <Challenge key={card.game} card={card} />
            ))}
          </div>
          <div>
            <Month calendar={calendar} chosen={chosen} choose={choose} />
            <p class="fine-print">
              {_(
                "Each has one try that counts. Past days stay open, but only a daily finished on its own day adds to the streak.",
              )}
            </p>
          </div>
        </>
      ) : (
        <p role="status">{_("Opening the calendar…")}</p>
      )}
    </div>
  );
}
