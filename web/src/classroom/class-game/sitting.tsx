import type { SittingChart } from "../../../generated/routes";
import { Figure } from "../figure";

export function Sitting({ sitting }: { sitting: SittingChart }) {
  return (
    <Figure
      sheet={sitting.sheet}
      about={sitting.verdict}
      chart={(charts) => charts.sitting(sitting)}
    />
  );
}
