/** Which of a game's rules are on offer, as the engine's schema declares them. */
import type { RuleField, TableSetup } from "../../../generated/routes";

export type Rules = TableSetup["rules"];
export type Offered = RuleField & { value: Rules[string] };

/**
 * The fields on offer, each with the choices on offer and its value. `wanted` may leave out any
 * rule, and may remember values that are not on offer just now.
 */
export function offered(fields: RuleField[], wanted: Rules): Offered[] {
  const found: Offered[] = [];
  // A rule that is not on offer is at its default.
  const inForce = (rule: string) =>
    found.find(({ name }) => name === rule)?.value ??
    fields.find(({ name }) => name === rule)?.default;
  const holds = ({ only }: Pick<RuleField, "only">) =>
    Object.entries(only).every(([rule, values]) => values.some((each) => each === inForce(rule)));
  for (const field of fields) {
    if (!holds(field)) continue;
    const choices = field.choices.filter(holds);
    const wish = wanted[field.name] ?? field.default;
    const chosen = choices.find(({ value }) => value === wish) ?? choices[0];
    const value = field.kind === "choice" ? chosen?.value : wish;
    if (value !== null && value !== undefined) found.push({ ...field, choices, value });
  }
  return found;
}

/** What a form shows is what it submits. */
export function shownRules(fields: RuleField[], wanted: Rules): Rules {
  return Object.fromEntries(offered(fields, wanted).map(({ name, value }) => [name, value]));
}
