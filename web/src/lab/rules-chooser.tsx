import type { LabRules } from "../../generated/routes";
import { Check, Dialog, Select } from "./controls";
import { chooseRules, DOUBLES, GAMES, gameOf, labRules, TARGETS, withGame } from "./settings";

const TARGET_NAMES = Object.fromEntries(TARGETS.map((to) => [to, to.toLocaleString("en")]));

export function RulesChooser({ title }: { title: string | undefined }) {
  const rules = labRules.value;
  const change = (changed: Partial<LabRules>) => chooseRules({ ...rules, ...changed });
  return (
    <Dialog title="Rules for the lab" label={`Rules: ${title ?? "…"}`}>
      {(close) => (
        <>
          <Select
            label="Game"
            options={GAMES}
            value={gameOf(rules)}
            onChange={(game) => chooseRules(withGame(rules, game))}
          />
          <Select
            label="Target"
            options={TARGET_NAMES}
            value={`${rules.target}`}
            onChange={(target) => change({ target: Number(target) })}
          />
          {rules.game === "sevens-out" && (
            <>
              <Select
                label="Doubles"
                options={DOUBLES}
                value={rules.doubles}
                onChange={(doubles) => change({ doubles })}
              />
              <Check
                label="A seven gives the next player 7 points"
                checked={rules.gift}
                onChange={(gift) => change({ gift })}
              />
            </>
          )}
          <button type="button" class="button primary" onClick={close}>
            Done
          </button>
        </>
      )}
    </Dialog>
  );
}
