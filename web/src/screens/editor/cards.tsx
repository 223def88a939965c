import { useState } from "preact/hooks";
import type { CardDraft, CardEditing } from "../../../generated/routes";
import { call } from "../../engine/client";
import { _ } from "../../language/words";
import { announce } from "../../ui/announce";
import { Choice } from "../../ui/controls";
import { Frame } from "./frame";
import { Pack } from "./pack";
import { type EditorProps, useDraft } from "./use-draft";

type Edit = (changed: (before: CardDraft) => Partial<CardDraft>) => void;

const withEntry = <T,>(list: T[], seat: number, entry: T) =>
  list.map((old, at) => (at === seat ? entry : old));

interface CountProps {
  label: string;
  value: number;
  most: number;
  /** Without it the count follows from the others. */
  onChange?: ((value: number) => void) | undefined;
}

function Count({ label, value, most, onChange }: CountProps) {
  return (
    <label>
      {label}
      <select
        value={value}
        disabled={!onChange}
        onChange={({ currentTarget }) => onChange?.(Number(currentTarget.value))}
      >
        {Array.from({ length: Math.max(most, value) + 1 }, (_each, count) => (
          <option key={count} value={count}>
            {count}
          </option>
        ))}
      </select>
    </label>
  );
}

function Counts({ shown, edit }: { shown: CardEditing; edit: Edit }) {
  const { seats, most_passes, draft } = shown;
  const inHands = seats.reduce((sum, { size }) => sum + size, 0);
  const setSize = (seat: number) => (size: number) =>
    edit(({ sizes }) => ({ sizes: withEntry(sizes, seat, size) }));
  const setPasses = (seat: number) => (used: number) =>
    edit(({ passes }) => ({ passes: withEntry(passes, seat, used) }));
  return (
    <>
      {seats.length > 2 && (
        <fieldset class="editor-numbers">
          <legend>{_("Cards in each hand")}</legend>
          {seats.map(({ name, size, takes_size }, seat) => (
            <Count
              key={name}
              label={name}
              value={size}
              most={inHands}
              onChange={takes_size ? setSize(seat) : undefined}
            />
          ))}
        </fieldset>
      )}
      {most_passes !== null && (
        <fieldset class="editor-numbers">
          <legend>{_("Passes so far")}</legend>
          {seats.map(({ name }, seat) => (
            <Count
              key={name}
              label={name}
              value={draft.passes[seat] ?? 0}
              most={most_passes}
              onChange={setPasses(seat)}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}

function howToTap(seat: number | null, { seats }: CardEditing): string {
  if (seat === null) return _("Tap the lowest and the highest card of each run.");
  return seats.length > 2
    ? _("Tap the cards in this hand. Leave empty any hand that you cannot see.")
    : _("Tap the cards in this hand. The rival has the rest.");
}

export function CardEditor(props: EditorProps) {
  const draft = useDraft((text) => call("editor.read_cards", { text }), props);
  const [chosen, setChosen] = useState<number | null>(null);
  const { shown } = draft;
  const seat = chosen !== null && shown?.seats[chosen]?.takes_cards ? chosen : null;
  const edit: Edit = (changed) =>
    draft.change(({ draft }) =>
      call("editor.change_cards", { draft: { ...draft, ...changed(draft) } }),
    );
  const tap = (card: string) =>
    draft.change(async ({ draft }) => {
      const after = await call("editor.tap_card", { draft, card, seat });
      announce(after.cards.find((each) => each.card === card)?.label ?? "");
      return after;
    });
  const clear = () => {
    setChosen(null);
    draft.change(({ draft }) => call("editor.clear_cards", { draft }));
  };
  const seats = shown?.seats ?? [];
  const hands = seats.flatMap(({ name, takes_cards }, value) =>
    takes_cards ? [{ title: name, value }] : [],
  );
  return (
    <Frame
      game="cards"
      draft={draft}
      names={seats.map(({ name }) => name)}
      patch={(part) => edit(() => part)}
      onClear={clear}
    >
      {shown && (
        <>
          <Choice<number | null>
            legend={_("Tap to place cards")}
            options={[{ title: _("On the table"), value: null }, ...hands]}
            value={seat}
            onChange={setChosen}
          />
          <Pack
            cards={shown.cards}
            rows={shown.layout.runs}
            down={[...shown.layout.down, ...shown.layout.stranded]}
            isNumbered={shown.seats.length > 2}
            onTap={tap}
          />
          <p class="fine-print">{howToTap(seat, shown)}</p>
          <Counts shown={shown} edit={edit} />
        </>
      )}
    </Frame>
  );
}
