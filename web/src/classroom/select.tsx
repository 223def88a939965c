import { useId } from "preact/hooks";

export function Select<Value extends string>(props: {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}) {
  const id = useId();
  return (
    <div class="classroom-field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {Object.entries<string>(props.options).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
