/** Play together on a copy with no rooms: passing one device, and sending a friend a deal. */
import { useEffect, useState } from "preact/hooks";
import { sessions } from "../../device/session";
import { startEngine } from "../../engine/client";
import { type Game, opening } from "../../engine/opening";
import { number } from "../../language/figures";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { report } from "../../ui/notices";
import { ShareSheet, seatCounts } from "../play/shared";

// Dice has the fewer seats, so these suit both games.
const COUNTS = seatCounts(opening.games.dice).map((value) => ({ value, title: number(value) }));
const isOnThisComputer = ["127.0.0.1", "localhost"].includes(location.hostname);

/** With a `code`, the visitor came for a room, so is told first that there is none. */
export function NoRooms({ host, code }: { host: "none" | "silent"; code: string }) {
  const [people, setPeople] = useState(2);
  const [isStarting, setStarting] = useState(false);
  const [isSharing, setSharing] = useState(false);
  useEffect(() => {
    if (host === "none") startEngine();
  }, [host]);

  const begin = async (start: () => Promise<void>, show: () => void) => {
    if (isStarting) return;
    const address = location.hash;
    setStarting(true);
    startEngine();
    try {
      await start();
      if (location.hash === address) show();
    } catch (error) {
      report(error);
    }
    setStarting(false);
  };
  const goToTable = (game: Game) => location.assign(`#/${game}`);
  const passRound = (game: Game) => {
    const seats = Array.from({ length: people }, () => ({ name: "", bot: null }));
    return begin(
      () => sessions[game].start({ ...opening.games[game].standard, seats }),
      () => goToTable(game),
    );
  };
  const challenge = () =>
    begin(
      () => sessions.cards.start(opening.games.cards.standard, "winnable"),
      () => setSharing(true),
    );

  return (
    <>
      <div class="page room-door">
        {code && (
          <p role="alert">{_("This copy of Sevens has no rooms. Ask for the whole link.")}</p>
        )}
        <h1>{_("Pass one device round")}</h1>
        <Choice
          legend={_("How many of you?")}
          options={COUNTS}
          value={people}
          onChange={setPeople}
        />
        <div class="room-kinds">
          {(["dice", "cards"] as const).map((game) => (
            <Button key={game} kind="felt" onClick={() => passRound(game)}>
              <Icon name={game} /> {opening.games[game].title}
            </Button>
          ))}
        </div>
        <h2>{_("Far apart?")}</h2>
        <p>
          {_("Send a link to a deal that can be won. You both play the same cards: who wins it?")}
        </p>
        <Button kind="primary" onClick={challenge}>
          {_("Challenge a friend")}
        </Button>
        <p class="fine-print" role="status">
          {isStarting && _("Opening…")}
        </p>
        {isOnThisComputer && (
          <p class="fine-print">
            {_("This copy is on your computer alone, so your friend must be running Sevens too.")}
          </p>
        )}
        <details class="fine-print">
          <summary>{_("Each on their own phone")}</summary>
          <p>
            {host === "none"
              ? _(
                  "That needs a host, and this copy has none. Anyone with Sevens on a computer can start one:",
                )
              : _(
                  "That needs a host, and none answers just now. Anyone with Sevens on a computer can start one:",
                )}
          </p>
          <code translate={false}>python3 play.py host</code>
        </details>
      </div>
      {isSharing && <ShareSheet session={sessions.cards} close={() => goToTable("cards")} />}
    </>
  );
}
