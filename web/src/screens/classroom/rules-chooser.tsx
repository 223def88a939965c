import { useState } from "preact/hooks";
import { call } from "../../engine/client";
import { RuleForm } from "../../table/rules/form";
import { type Rules, shownRules } from "../../table/rules/offer";
import { Button } from "../../ui/button";
import { messageOf } from "../../ui/notices";
import { chooseRules, RULE_FIELDS, wantedRules } from "./settings";
import { Problem } from "./working";

export function RulesChooser({ close }: { close: () => void }) {
  const [wanted, setWanted] = useState(wantedRules.value);
  const [problem, setProblem] = useState("");
  // The views behind follow each change, but only to rules that the engine accepts.
  const change = (to: Rules) => {
    setWanted(to);
    setProblem("");
    call("classroom.describe", { rules: shownRules(RULE_FIELDS, to) }).then(
      () => chooseRules(to),
      (error) => setProblem(messageOf(error)),
    );
  };
  return (
    <>
      <RuleForm fields={RULE_FIELDS} wanted={wanted} onChange={change} />
      <Problem error={problem} />
      <Button kind="primary" onClick={close}>
        Done
      </Button>
    </>
  );
}
