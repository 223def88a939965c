import { useState } from "preact/hooks";
import type { FairSeat } from "../../generated/routes";
import { call } from "../engine/client";
import type { TableSheetProps } from "../play/sheets";
import { useAnswer } from "../ui/answer";
import { Choice } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import { counted } from "../ui/words";
import "./fairness.css";

function Counts({ seat }: { seat: FairSeat }) {
  const most = Math.max(...seat.counts.flatMap(({ count, high }) => [count, high])) + 1;
  const across = (count: number) => `${(100 * count) / most}%`;
  return (
    <table class="figures fair-counts">
      <thead>
        <tr>
          <th scope="col">Roll</th>
          <th scope="col">Came up</th>
          <th scope="col">Chance allows</th>
        </tr>
      </thead>
      <tbody>
        {seat.counts.map(({ label, count, low, high, usual }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td class={usual ? "" : "problem"}>
              {usual || "unusual: "}
              {count}
            </td>
            <td>
              <span class="fair-range">
                <span style={{ left: across(low), width: across(high - low + 1) }} />
                <i style={{ left: across(count + 0.5) }} />
              </span>
              {low}–{high}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FairnessSheet({ session, close }: TableSheetProps) {
  const [shown, setShown] = useState(0);
  const { value: report, problem } = useAnswer(
    async () => call("study.fairness", { save: await session.settledSave() }),
    [],
  );
  const seat = report?.seats[shown];
  return (
    <Sheet title="Are the dice fair?" onClose={close}>
      <p>{problem ?? report?.verdict ?? "Counting…"}</p>
      {report && seat && (
        <>
          <Choice
            legend="Whose rolls"
            options={report.seats.map(({ name, rolls }, value) => ({
              value,
              title: `${name}: ${counted(rolls, "roll")}`,
            }))}
            value={shown}
            onChange={setShown}
          />
          <Counts seat={seat} />
        </>
      )}
      <p class="fine-print">
        Every seat rolls with your browser’s cryptographic generator. No opponent can see or steer a
        roll.
      </p>
    </Sheet>
  );
}
