/** What both games' editors have: the players, the rules, the text, and the way out. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { opening } from "../../engine/opening";
import { _ } from "../../language/words";
import { RuleForm } from "../../table/rules/form";
import { type Rules, shownRules } from "../../table/rules/offer";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import type { Draft, Editing } from "./use-draft";
import "./editor.css";

type Game = "dice" | "cards";
type Patch = (part: Partial<Editing["draft"]>) => void;

const EXAMPLES = { cards: "3-JS 4-10H 5-QD 7-9C / 2S JH 6C", dice: "60,85 turn 30 | bust" };

function RuleFields({ game, rules, patch }: { game: Game; rules: Rules; patch: Patch }) {
  const [wanted, setWanted] = useState(rules);
  // A position is within one deal.
  const fields = opening.games[game].rules.filter(
    ({ name }) => !["deals", "to_score"].includes(name),
  );
  const choose = (chosen: Rules) => {
    setWanted(chosen);
    patch({ rules: shownRules(fields, chosen) });
  };
  return <RuleForm fields={fields} wanted={wanted} onChange={choose} />;
}

interface FrameProps {
  game: Game;
  draft: Omit<Draft<Editing>, "change">;
  names: string[];
  patch: Patch;
  onClear?: () => void;
  children: ComponentChildren;
}

export function Frame({ game, draft, names, patch, onClear, children }: FrameProps) {
  const { shown, refusal, typed, readings } = draft;
  if (!shown) return <p role="status">{refusal || _("Opening…")}</p>;
  const problem = refusal || shown.problem;
  const [fewest, most] = opening.games[game].seats;
  const counts = Array.from({ length: most - fewest + 1 }, (_each, at) => fewest + at);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!(await draft.finish())) announce(problem);
  };
  return (
    <form class="editor" noValidate onSubmit={submit}>
      <div class="editor-fields">
        {children}
        <Choice
          legend={_("Whose turn")}
          options={names.map((title, value) => ({ title, value }))}
          value={shown.draft.mover}
          onChange={(mover) => patch({ mover })}
        />
        <Choice
          legend={_("Players")}
          options={counts.map((value) => ({ title: String(value), value }))}
          value={shown.draft.seats}
          onChange={(seats) => patch({ seats })}
        />
        <details>
          <summary>{_("House rules")}</summary>
          <div class="editor-rules">
            <RuleFields key={readings} game={game} rules={shown.draft.rules} patch={patch} />
          </div>
        </details>
        <label class="editor-text">
          {_("Or paste a position")}
          <textarea
            rows={2}
            dir="ltr"
            translate={false}
            spellcheck={false}
            autocapitalize="off"
            placeholder={EXAMPLES[game]}
            value={typed ?? shown.text}
            onInput={({ currentTarget }) => draft.type(currentTarget.value)}
          />
        </label>
      </div>
      <div class="editor-foot">
        <p role="status" class={problem ? "editor-problem" : ""}>
          {problem || shown.doubt}
        </p>
        {onClear && <Button onClick={onClear}>{_("Clear")}</Button>}
        <Button kind="primary" type="submit" aria-disabled={problem !== ""}>
          {_("Done")}
        </Button>
      </div>
    </form>
  );
}
