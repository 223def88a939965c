/** Makes a room, or takes the code of one. */

import { useState } from "preact/hooks";
import type { RoomSetup } from "../../../generated/routes";
import { type Game, opening } from "../../engine/opening";
import { _, ngettext } from "../../language/words";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import type { Host } from "./host";
import { identity } from "./identity";

/** The rooms that this page is about to make, by code. */
export const roomsToMake = new Map<string, RoomSetup>();

/** As people type or paste it: in any case, with spaces or dashes, or as a whole address. */
export function tidyCode(typed: string): string {
  const code = typed.normalize("NFKC").match(/#\/room\/([^/?]*)/i)?.[1] ?? typed.normalize("NFKC");
  return code.replace(/%20|[\s.-]/g, "").toUpperCase();
}

/** The page picks the code, so that a proxy can route even the first socket by it. */
function make({ letters, length }: Host, setup: RoomSetup): void {
  const chance = crypto.getRandomValues(new Uint32Array(length));
  const code = Array.from(chance, (number) => letters[number % letters.length]).join("");
  roomsToMake.set(code, setup);
  location.assign(`#/room/${code}`);
}

export function Door({ host }: { host: Host }) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const last = identity().code;
  const join = (event: Event) => {
    event.preventDefault();
    const code = tidyCode(typed);
    if (code.length === host.length && [...code].every((it) => host.letters.includes(it))) {
      location.assign(`#/room/${code}`);
    } else
      setProblem(
        ngettext(
          "A code is {n} letter, with no vowels and no digits.",
          "A code is {n} letters, with no vowels and no digits.",
          host.length,
        ),
      );
  };
  const table = (game: Game) => (
    <Button
      kind="felt"
      onClick={() => make(host, { kind: "table", game, rules: opening.games[game].standard.rules })}
    >
      <Icon name={game} /> {opening.games[game].title}
    </Button>
  );
  return (
    <div class="page room-door">
      <h1>{_("Each on their own phone")}</h1>
      {last && (
        <a class="button primary" href={`#/room/${last}`}>
          {_("Back to room {code}", { code: last })}
        </a>
      )}
      <h2>{_("Make a room")}</h2>
      <div class="room-kinds">
        {table("dice")}
        {table("cards")}
        <Button onClick={() => make(host, { kind: "class", game: "dice", rules: { bust: true } })}>
          <Icon name="chart" /> {_("Whole-class game")}
        </Button>
      </div>
      <h2>{_("Join one")}</h2>
      <form class="room-field" onSubmit={join}>
        <label>
          {_("Room code")}
          <input
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Button type="submit" kind="primary">
          {_("Join")}
        </Button>
      </form>
      <p class="problem" role="alert">
        {problem}
      </p>
      <p class="fine-print">{_("No account. The host computer keeps the names and the game.")}</p>
    </div>
  );
}
