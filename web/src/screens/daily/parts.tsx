import type { DailyCard, Streak } from "../../../generated/routes";
import { addressOf } from "../../language/page";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { notify } from "../../ui/notices";
import "./daily.css";

/** Told by shape as well as by colour. */
const MARKS = ["✓", "?!", "✕"];

export function Grades({ card }: { card: DailyCard }) {
  if (!card.grades.length) return null;
  return (
    <span class="grades" role="img" aria-label={card.grades_told}>
      {card.grades.map((grade, place) => (
        <i key={place} data-grade={grade} style={{ "--place": place }}>
          {MARKS[grade]}
        </i>
      ))}
    </span>
  );
}

export function StreakLine({ streak }: { streak: Streak }) {
  return (
    <p class={streak.days ? "streak lit" : "streak"}>
      <Icon name="flame" /> {streak.line}
    </p>
  );
}

export async function share({ share: result, game, day }: DailyCard): Promise<void> {
  const text = `${result}\n${addressOf(`#/${game}/daily/${day}`)}`;
  if (matchMedia("(pointer: coarse)").matches && "share" in navigator) {
    // It also rejects when the player thinks better of it.
    return navigator.share({ text }).catch(() => {});
  }
  try {
    await navigator.clipboard.writeText(text);
    notify(_("Your result is copied. It gives nothing away."));
  } catch {
    notify([_("Copy this to share it:"), text].join("\n"), { stays: true });
  }
}

export function ShareResult({ card }: { card: DailyCard }) {
  return (
    <Button kind="gold" onClick={() => share(card)}>
      {_("Share result")}
    </Button>
  );
}
