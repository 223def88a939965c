import { number } from "../../language/figures";
import { _ } from "../../language/words";
import { Icon } from "../../ui/icon";
import { useCalendar, useToday } from "./use-calendar";
import "./daily.css";

const NAMES = { dice: _("Daily dice"), cards: _("Daily deal") };

/** Home's row of today's dailies. Its links work before the engine is up. */
export function Today() {
  const now = useToday();
  const calendar = useCalendar(now, now);
  const days = calendar?.streak.days ?? 0;
  return (
    <nav class="today" aria-label={_("Today")}>
      {(["dice", "cards"] as const).map((game) => {
        const card = calendar?.cards.find((it) => it.game === game && it.day === now);
        return card?.verdict ? (
          <a key={game} class="done" href="#/daily">
            <Icon name="tick" /> {NAMES[game]}
            <span class="visually-hidden">
              {
                // Translators: read aloud straight after "Daily dice" or "Daily deal".
                _(": {verdict}", { verdict: card.verdict })
              }
            </span>
          </a>
        ) : (
          <a key={game} href={`#/${game}/daily`}>
            <Icon name={game} /> {NAMES[game]}
          </a>
        );
      })}
      <a class={days ? "streak lit" : "streak"} href="#/daily">
        <Icon name={days ? "flame" : "calendar"} />
        <span aria-hidden="true">{days ? number(days) : ""}</span>
        <span class="visually-hidden">
          {_("Calendar. {streak}", { streak: calendar?.streak.line ?? "" })}
        </span>
      </a>
    </nav>
  );
}
