import type { ComponentChildren } from "preact";
import type { TableResult } from "../../generated/routes";
import { Button } from "./button";
import { arrivesUnasked } from "./guard";
import { Icon } from "./icon";
import { numbersAttached } from "./words";
import "./panel.css";
import "./result-panel.css";

interface ResultPanelProps {
  result: Pick<TableResult, "headline" | "detail" | "celebrate">;
  /** The first is the usual one. */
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
  return (
    <section
      class={`result panel ${quiet ? "lost" : result.celebrate ? "won" : ""}`}
      aria-labelledby="result-headline"
      ref={arrivesUnasked}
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
              <Button key={action.label} kind={place ? "" : "gold"} onClick={() => action.run()}>
                {action.label}
              </Button>
            ),
        )}
      </div>
    </section>
  );
}
