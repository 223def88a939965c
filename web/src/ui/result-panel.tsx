import type { ComponentChildren } from "preact";
import type { TableResult } from "../../generated/routes";
import { Button } from "./button";
import { Icon } from "./icon";
import { useSettled, useSingleTap } from "./timing";
import { numbersAttached } from "./words";
import "./panel.css";
import "./result-panel.css";

interface ResultPanelProps {
  result: Pick<TableResult, "headline" | "detail" | "celebrate">;
  /** The first is the usual one. None answers until a finger that was still tapping has stopped. */
  actions: ({ label: string; run: () => unknown } | false | null | undefined)[];
  /** A quiet ending makes way for the table. By default a loss is one. */
  quiet?: boolean;
  children?: ComponentChildren;
}

export function ResultPanel({
  result,
  actions,
  quiet = !result.celebrate,
  children,
}: ResultPanelProps) {
  const settled = useSettled();
  const once = useSingleTap();
  return (
    <section
      class={`result panel ${quiet ? "lost" : result.celebrate ? "won" : ""}`}
      aria-labelledby="result-headline"
    >
      <h2 id="result-headline" tabIndex={-1} data-focus="first">
        {result.celebrate && <Icon name="trophy" />}
        {result.headline}
      </h2>
      <p>{numbersAttached(result.detail)}</p>
      {children}
      <div class="button-row">
        {actions.map(
          (action, place) =>
            action && (
              <Button
                key={action.label}
                kind={place ? "" : "gold"}
                aria-disabled={!settled}
                onClick={() => settled && once(action.run)}
              >
                {action.label}
              </Button>
            ),
        )}
      </div>
    </section>
  );
}
