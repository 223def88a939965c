import { useState } from "preact/hooks";
import type { DiceDraft } from "../../../generated/routes";
import { call } from "../../engine/client";
import { _ } from "../../language/words";
import { readWhole } from "../../table/rules/form";
import { Switch } from "../../ui/controls";
import { Frame } from "./frame";
import { type EditorProps, useDraft } from "./use-draft";

interface ScoreProps {
  label: string;
  start: number | string;
  onChange: (value: number | string) => void;
}

function Score({ label, start, onChange }: ScoreProps) {
  const [typed, setTyped] = useState(String(start));
  return (
    <label>
      {label}
      <input
        inputMode="numeric"
        value={typed}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onChange(readWhole(currentTarget.value));
        }}
      />
    </label>
  );
}

export function DiceEditor(props: EditorProps) {
  const draft = useDraft((text) => call("editor.read_dice", { text }), props);
  const edit = (changed: (before: DiceDraft) => Partial<DiceDraft>) =>
    draft.change(({ draft }) =>
      call("editor.change_dice", { draft: { ...draft, ...changed(draft) } }),
    );
  const patch = (part: Partial<DiceDraft>) => edit(() => part);
  const setScore = (seat: number, score: number | string) =>
    edit(({ scores }) => ({ scores: scores.map((old, at) => (at === seat ? score : old)) }));
  const { shown } = draft;
  return (
    <Frame game="dice" draft={draft} names={shown?.names ?? []} patch={patch}>
      {shown && (
        <fieldset class="editor-numbers" key={draft.readings}>
          <legend>{_("Scores")}</legend>
          {shown.names.map((name, seat) => (
            <Score
              key={name}
              label={name}
              start={shown.draft.scores[seat] ?? 0}
              onChange={(score) => setScore(seat, score)}
            />
          ))}
          <Score
            label={_("Turn score")}
            start={shown.draft.turn_score}
            onChange={(turn_score) => patch({ turn_score })}
          />
        </fieldset>
      )}
      {shown?.doubles_matter && (
        <Switch
          label={_("The last roll was doubles")}
          checked={shown.draft.after_doubles}
          onChange={(after_doubles) => patch({ after_doubles })}
        />
      )}
    </Frame>
  );
}
