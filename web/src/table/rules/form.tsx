/** The fields for any game's rules. Only a score to reach has both choices and a span. */
import { useState } from "preact/hooks";
import type { RuleField } from "../../../generated/routes";
import { number } from "../../language/figures";
import { _ } from "../../language/words";
import { Choice, Switch } from "../../ui/controls";
import { type Offered, offered, type Rules } from "./offer";
import "./form.css";

interface FieldProps {
  field: Offered;
  onChange: (value: Offered["value"]) => void;
}

const thousandsMark = () => new RegExp(`[,\\s${number(10_000).replace(/\d/g, "")}](?=\\d{3}$)`);

/** Anything but a whole number is passed on as typed, for the engine to refuse with its reason. */
export function readWhole(typed: string): number | string {
  const digits = typed.normalize("NFKC").trim().replace(thousandsMark(), "");
  return /^\d{1,9}$/.test(digits) ? Number(digits) : typed;
}

function Field({ field: { kind, title, line, choices, span, value }, onChange }: FieldProps) {
  // A number is shown as typed, or deleting the 1 of 100 would take a zero with it.
  const [typed, setTyped] = useState("");
  if (kind === "switch") {
    return <Switch label={title} line={line} checked={value === true} onChange={onChange} />;
  }
  const hasChoices = choices.length > 0;
  return (
    <div>
      {hasChoices && <Choice legend={title} options={choices} value={value} onChange={onChange} />}
      {span && (
        <label class="rule-number">
          {hasChoices
            ? _("Or any target from {low} to {high}", { low: span[0], high: span[1] })
            : _("{rule}, {low} to {high}", { rule: title, low: span[0], high: span[1] })}
          <input
            inputMode="numeric"
            value={readWhole(typed) === value ? typed : String(value)}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              onChange(readWhole(currentTarget.value));
            }}
          />
        </label>
      )}
    </div>
  );
}

interface RuleFormProps {
  fields: RuleField[];
  /** It keeps the values of hidden fields, so submit only its `shownRules`. */
  wanted: Rules;
  onChange: (wanted: Rules) => void;
}

export function RuleForm({ fields, wanted, onChange }: RuleFormProps) {
  return offered(fields, wanted).map((field) => (
    <Field
      key={field.name}
      field={field}
      onChange={(value) => onChange({ ...wanted, [field.name]: value })}
    />
  ));
}
