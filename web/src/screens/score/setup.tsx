/** Who is playing what. It starts a sheet, or changes the names and rules of the one in use. */
import { useState } from "preact/hooks";
import type { KeptSheet } from "../../../generated/routes";
import { type Game, opening } from "../../engine/opening";
import { _ } from "../../language/words";
import { RuleForm } from "../../table/rules/form";
import { type Rules, shownRules } from "../../table/rules/offer";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { messageOf } from "../../ui/notices";
import { seatCounts } from "../play/shared";
import { amend, start } from "./keeper";

/** One unscored deal, the usual card game, would leave nothing to add up. */
const FIRST_RULES: Record<Game, Rules> = { dice: {}, cards: { scoring: "pips", deals: 5 } };
const GAMES: { value: Game; title: string }[] = [
  { value: "dice", title: _("Real dice") },
  { value: "cards", title: _("Real cards") },
];

const usualName = (seat: number) => _("Player {n}", { n: seat + 1 });

function Names({ names, onType }: { names: string[]; onType: (seat: number, to: string) => void }) {
  return (
    <div class="score-names">
      {names.map((name, seat) => (
        <input
          key={seat}
          aria-label={_("Seat {seat} name", { seat: seat + 1 })}
          placeholder={usualName(seat)}
          dir="auto"
          autocomplete="off"
          value={name}
          onInput={(event) => onType(seat, event.currentTarget.value)}
        />
      ))}
    </div>
  );
}

function Erasing({ onKeep, onErase }: { onKeep: () => void; onErase: () => void }) {
  return (
    <>
      <p role="alert">{_("Starting afresh erases the scores on this sheet.")}</p>
      <div class="button-row">
        <button type="button" class="button primary" ref={focused} onClick={onKeep}>
          {_("Keep them")}
        </button>
        <Button onClick={onErase}>{_("Erase and start")}</Button>
      </div>
    </>
  );
}

function focused(element: HTMLElement | null): void {
  element?.focus();
}

export function SetupForm({ kept, onDone }: { kept?: KeptSheet; onDone?: () => void }) {
  const before = kept?.setup;
  const [game, setGame] = useState<Game>(before?.game ?? "dice");
  // Names and rules that are out of sight come back as they were.
  const [typed, setTyped] = useState<Record<number, string>>({
    ...before?.seats.map(({ name }) => name),
  });
  const [wanted, setWanted] = useState({
    ...FIRST_RULES,
    ...(before && { [before.game]: before.rules }),
  });
  const [wantedSeats, setWantedSeats] = useState(before?.seats.length ?? 2);
  const [wantedFirst, setWantedFirst] = useState(0);
  const [isAsking, setIsAsking] = useState(false);
  const [problem, setProblem] = useState("");

  const offer = opening.games[game];
  const count = Math.min(wantedSeats, offer.seats[1]);
  const first = wantedFirst < count ? wantedFirst : 0;
  const names = Array.from({ length: count }, (_unused, seat) => typed[seat] ?? "");
  const seats = names.map((name) => ({ name, bot: null }));
  const setup = { game, seats, rules: shownRules(offer.rules, wanted[game]) };
  const mayApply = kept?.has_entries && game === before?.game;
  const finish = (done: Promise<unknown>) =>
    done.then(onDone, (error) => {
      setIsAsking(false);
      setProblem(messageOf(error));
    });
  const begin = () => finish(start(setup, first));
  const submit = (event: Event) => {
    event.preventDefault();
    if (kept?.has_entries) setIsAsking(true);
    else void begin();
  };
  if (isAsking) return <Erasing onKeep={() => onDone?.()} onErase={begin} />;
  return (
    <form class="score-setup" noValidate onSubmit={submit} onInput={() => setProblem("")}>
      <Choice
        legend={_("What are you playing with?")}
        options={GAMES}
        value={game}
        onChange={setGame}
      />
      <Choice
        legend={_("Players")}
        options={seatCounts(offer).map((value) => ({ value, title: String(value) }))}
        value={count}
        onChange={setWantedSeats}
      />
      <Names names={names} onType={(seat, name) => setTyped({ ...typed, [seat]: name })} />
      {game === "dice" && (
        <label class="score-first">
          {_("Who rolls first")}
          <select value={first} onChange={(event) => setWantedFirst(+event.currentTarget.value)}>
            {names.map((name, seat) => (
              <option key={seat} value={seat}>
                {name.trim() || usualName(seat)}
              </option>
            ))}
          </select>
        </label>
      )}
      <RuleForm
        key={game}
        fields={offer.rules}
        wanted={wanted[game]}
        onChange={(rules) => setWanted({ ...wanted, [game]: rules })}
      />
      <div class="score-foot">
        <p class="problem" role="alert">
          {problem}
        </p>
        {mayApply && (
          <Button onClick={() => finish(amend(setup))}>{_("Apply to this sheet")}</Button>
        )}
        <Button type="submit" kind="primary">
          {kept ? _("Start afresh") : _("Start game")}
        </Button>
      </div>
    </form>
  );
}
