/** The form for one deal: the cards left in each hand, or who finished when. */
import { useState } from "preact/hooks";
import type { DealForm } from "../../../generated/routes";
import { _ } from "../../language/words";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/button";
import { messageOf } from "../../ui/notices";
import { SheetButton } from "../../ui/sheet";
import { Pack } from "../editor/shared";
import { change, type SheetCommand } from "./keeper";

interface PartProps {
  form: DealForm;
  names: string[];
  send: (command: SheetCommand) => Promise<unknown>;
}

interface NumberProps {
  label: string;
  kept: string;
  placeholder: string;
  onType: (text: string) => Promise<unknown>;
}

/** It shows what is typed until the engine has caught up, so that no digit is lost. */
function NumberField({ label, kept, placeholder, onType }: NumberProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const type = async (text: string) => {
    setTyped(text);
    await onType(text);
    setTyped((latest) => (latest === text ? null : latest));
  };
  return (
    <input
      inputMode="numeric"
      autocomplete="off"
      aria-label={label}
      placeholder={placeholder}
      value={typed ?? kept}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}

function Hands({ form, names, send }: PartProps) {
  const [chosen, choose] = useState(0);
  const hasPasses = form.asks === "hands-and-passes";
  const tap = (card: string) => send({ do: "card", seat: chosen, card });
  return (
    <>
      <div class="score-hands" data-passes={hasPasses}>
        <span />
        <span aria-hidden="true">{form.total_heading}</span>
        {hasPasses && <span aria-hidden="true">{_("Passes")}</span>}
        {form.hands.map((hand, seat) => (
          <>
            <label>
              <input
                type="radio"
                name="hand"
                checked={seat === chosen}
                onChange={() => choose(seat)}
              />
              <b aria-hidden="true">{seat + 1}</b>
              <bdi class="shortened">{names[seat]}</bdi>
            </label>
            <NumberField
              label={hand.total_label}
              kept={hand.tapped ? String(hand.tapped) : hand.total}
              placeholder="0"
              onType={(text) => send({ do: "type", seat, field: "total", text })}
            />
            {hasPasses && (
              <NumberField
                label={hand.passes_label}
                kept={hand.passes}
                placeholder="0"
                onType={(text) => send({ do: "type", seat, field: "passes", text })}
              />
            )}
          </>
        ))}
      </div>
      <Pack cards={form.cards} rows={form.suits} isNumbered onTap={tap} />
    </>
  );
}

function Order({ form, names, send }: PartProps) {
  return (
    <div class="score-order">
      {form.hands.map(({ place }, seat) => (
        <Button
          key={seat}
          kind={place ? "primary" : ""}
          aria-pressed={place !== null}
          onClick={() => send({ do: "place", seat })}
        >
          {form.asks === "order" && place && <b>{place}</b>} <bdi>{names[seat]}</bdi>
        </Button>
      ))}
    </div>
  );
}

export function DealEntry({ form, names }: { form: DealForm; names: string[] }) {
  const [problem, setProblem] = useState("");
  const send = (command: SheetCommand) =>
    change(command).then(
      ({ cards }) => {
        setProblem("");
        const hand = command.do === "card" && cards?.form?.hands[command.seat];
        if (hand) announce(`${hand.total_label} ${hand.tapped}`);
      },
      (error) => setProblem(messageOf(error)),
    );
  const submit = (event: Event) => {
    event.preventDefault();
    void send({ do: "enter" });
  };
  const Part = form.asks === "winner" || form.asks === "order" ? Order : Hands;
  const deal = form.number + 1;
  return (
    <form class="score-deal" noValidate onSubmit={submit}>
      <h2 tabIndex={-1}>
        {form.is_correction ? _("Correct deal {deal}", { deal }) : _("Deal {deal}", { deal })}
      </h2>
      <p class="fine-print">{form.how}</p>
      <Part form={form} names={names} send={send} />
      <div class="score-foot">
        <p class="problem" role="alert">
          {problem}
        </p>
        <Button type="submit" kind="primary" data-commits>
          {form.is_correction ? _("Save the correction") : _("Score the deal")}
        </Button>
        {form.is_correction && (
          <Button onClick={() => send({ do: "reopen", deal: null })}>
            {_("Leave it as it is")}
          </Button>
        )}
      </div>
      {form.is_correction && (
        <SheetButton label={_("Remove this deal")} title={_("Remove this deal")}>
          {(close) => (
            <>
              <p>{_("Its scores will be erased.")}</p>
              <Button kind="primary" onClick={close}>
                {_("Keep them")}
              </Button>
              <Button onClick={() => send({ do: "remove" })}>{_("Remove it")}</Button>
            </>
          )}
        </SheetButton>
      )}
    </form>
  );
}
