import { useState } from "preact/hooks";
import type { TableSetup } from "../../../generated/routes";
import { Choice, Switch } from "../../ui/controls";
import { opening } from "../opening";

type Rules = TableSetup["rules"];
type Value = Rules[string] | undefined;

interface RuleFieldsProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

const { choices } = opening;

interface NumberFieldProps {
  label: string;
  value: Value;
  onChange: (value: number | string) => void;
}

/** Anything but a whole number is passed on as typed, for the engine to refuse with its reason. */
function read(typed: string): number | string {
  const digits = typed
    .normalize("NFKC")
    .trim()
    .replace(/[,\s](?=\d{3}$)/, "");
  return /^\d{1,9}$/.test(digits) ? Number(digits) : typed;
}

function NumberField({ label, value, onChange }: NumberFieldProps) {
  // Shown as typed, or deleting the 1 of 100 would take a zero with it.
  const [typed, setTyped] = useState("");
  return (
    <label class="setup-number">
      {label}
      <input
        inputMode="numeric"
        value={read(typed) === value ? typed : String(value)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onChange(read(currentTarget.value));
        }}
      />
    </label>
  );
}

export function DiceRuleFields({ rules, onChange }: RuleFieldsProps) {
  const set = (name: string) => (value: Value) => onChange({ ...rules, [name]: value ?? "" });
  const standard = choices.games.dice.standard.rules;
  const [lowest, highest] = choices.target_range;
  return (
    <>
      <Choice<Value>
        legend="Game"
        options={choices.dice_games}
        value={rules.game}
        onChange={(game = "") => onChange({ ...standard, target: rules.target ?? "", game })}
      />
      <div>
        <Choice<Value>
          legend="Target"
          options={choices.targets.map((value) => ({ value, title: value.toLocaleString("en") }))}
          value={rules.target}
          onChange={set("target")}
        />
        <NumberField
          label={`Or any target from ${lowest} to ${highest.toLocaleString("en")}`}
          value={rules.target}
          onChange={set("target")}
        />
      </div>
      {rules.game === standard.game && (
        <>
          <Switch
            label="Seven wipes the turn"
            line="Bust: a seven loses the turn score instead of banking it."
            checked={rules.bust === true}
            onChange={set("bust")}
          />
          <Switch
            label="Gift"
            line="A seven gives the next player 7 points, and they can win by them."
            checked={rules.gift === true}
            onChange={set("gift")}
          />
          <Choice<Value>
            legend="Doubles"
            options={choices.doubles}
            value={rules.doubles}
            onChange={set("doubles")}
          />
        </>
      )}
    </>
  );
}

export function CardRuleFields({ rules, onChange }: RuleFieldsProps) {
  const scorings = (preset: Value) => choices.scorings[String(preset)] ?? [];
  return (
    <>
      <Choice<Value>
        legend="Rules"
        options={choices.presets}
        value={rules.preset}
        onChange={(preset = "") =>
          onChange({ ...rules, preset, scoring: scorings(preset)[0]?.value ?? "" })
        }
      />
      <Choice<Value>
        legend="Scoring"
        options={scorings(rules.preset)}
        value={rules.scoring}
        onChange={(scoring = "") => onChange({ ...rules, scoring })}
      />
      <NumberField
        label={`Deals in the match, 1 to ${choices.max_deals}`}
        value={rules.deals}
        onChange={(deals) => onChange({ ...rules, deals })}
      />
    </>
  );
}
