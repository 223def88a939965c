import { useId } from "preact/hooks";
import "./controls.css";

interface ChoiceProps<T> {
  legend: string;
  options: readonly { value: T; title: string; line?: string }[];
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons drawn as chips, with the chosen one's line beneath. */
export function Choice<T>({ legend, options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  const line = options.find((option) => option.value === value)?.line;
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option.title}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span dir="auto">{option.title}</span>
          </label>
        ))}
      </div>
      {line && <p class="fine-print">{line}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  line?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, line, checked, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label} {line && <small class="fine-print">{line}</small>}
      </span>
    </label>
  );
}
