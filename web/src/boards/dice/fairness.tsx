import { useState } from "preact/hooks";
import type { FairSeat } from "../../../generated/routes";
import { _, ngettext } from "../../language/words";
import { Choice } from "../../ui/controls";
import { Figures } from "../../ui/figures";
import "./fairness.css";

/** How often each roll came up for a seat, against what chance allows. */
export function RollCounts({ seats }: { seats: FairSeat[] }) {
  const [shown, setShown] = useState(0);
  const counts = seats[shown]?.counts ?? [];
  const most = Math.max(...counts.flatMap(({ count, high }) => [count, high])) + 1;
  const across = (count: number) => `${(100 * count) / most}%`;
  const options = seats.map(({ name, rolls }, value) => ({
    value,
    title: ngettext("{name}: {n} roll", "{name}: {n} rolls", rolls, { name }),
  }));
  const rows = counts.map(({ label, count, low, high, usual }) => [
    label,
    usual ? count : <span class="problem">{_("unusual: {count}", { count })}</span>,
    <>
      <span class="fair-range">
        <span style={{ left: across(low), width: across(high - low + 1) }} />
        <i style={{ left: across(count + 0.5) }} />
      </span>
      {low}–{high}
    </>,
  ]);
  return (
    <div class="fair-counts">
      <Choice legend={_("Whose rolls")} options={options} value={shown} onChange={setShown} />
      <Figures columns={[_("Outcome"), _("Came up"), _("Chance allows")]} rows={rows} />
    </div>
  );
}
