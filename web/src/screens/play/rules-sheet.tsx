import type { TableSetup } from "../../../generated/routes";
import { opening } from "../../engine/opening";
import { useRoute } from "../../engine/use-route";
import { _ } from "../../language/words";
import { RuleLines, STANDARD_RULES } from "../../table/how-to-play";
import { Sheet } from "../../ui/sheet";
import type { TableSheetProps } from "./sheets";

function isStandard({ game, rules, seats }: TableSetup): boolean {
  const { standard } = opening.games[game];
  const sameRules = JSON.stringify(rules) === JSON.stringify(standard.rules);
  return sameRules && seats.length === standard.seats.length;
}

export function RulesSheet({ session, close }: TableSheetProps) {
  const { game } = session;
  const { setup } = session.view.value;
  const standard = isStandard(setup);
  const { value, error } = useRoute("study.rules", standard ? null : { setup });
  const inForce = standard ? STANDARD_RULES[game] : value;
  return (
    <Sheet title={_("Rules")} onClose={close}>
      <p class="fine-print" role="status">
        {error ?? inForce?.title ?? _("Looking up this table’s rules…")}
      </p>
      {inForce && <RuleLines lines={inForce.lines} />}
      <div class="rules-links">
        <a class="button" href={`#/learn/${game}`}>
          {_("Learn by playing")}
        </a>
        <a class="button" href={`#/${game}/guide`}>
          {_("Full guide")}
        </a>
      </div>
    </Sheet>
  );
}
