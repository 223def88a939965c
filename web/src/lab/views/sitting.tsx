import type { LabSitting } from "../../../generated/routes";
import { Figure } from "../figure";

export function Sitting({ sitting }: { sitting: LabSitting }) {
  return (
    <Figure
      sheet={sitting.sheet}
      about={sitting.verdict}
      chart={(charts) => charts.sitting(sitting)}
    />
  );
}
