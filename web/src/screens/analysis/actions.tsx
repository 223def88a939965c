/** The ways on from the position on show. */
import { useState } from "preact/hooks";
import type { AnalysisView } from "../../../generated/routes";
import { sessions } from "../../device/session";
import type { Game } from "../../engine/opening";
import { addressOf } from "../../language/page";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { report } from "../../ui/notices";
import { MenuItem, Sheet, SheetButton } from "../../ui/sheet";
import { PositionEditor } from "../editor/shared";
import { analysisAddress } from "./address";
import type { Explorer } from "./explorer";

/** Brings the reviewed game to the table, as it stood after this many of its moves. */
export type Retry = (moves: number) => Promise<unknown>;

function PlayOn({ explorer, view }: { explorer: Explorer; view: AnalysisView }) {
  const { game } = explorer.subject;
  const start = async (bot: string) => {
    await sessions[game].accept(await explorer.playOn(bot));
    location.assign(`#/${game}`);
  };
  const title = _("Play on from here");
  return (
    <SheetButton label={title} title={title} disabled={view.mover === null}>
      {() => (
        <>
          {view.bots.map(({ value, title, line }) => (
            <MenuItem
              key={value}
              title={title}
              line={line}
              onClick={() => start(value).catch(report)}
            />
          ))}
          <p class="fine-print">
            {_("This game is off the record. A game in progress is kept under Earlier games.")}
          </p>
        </>
      )}
    </SheetButton>
  );
}

export function SetUp({ game, position }: { game: Game; position: string }) {
  const title = _("Set up a position");
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const done = (text: string) => {
    close();
    location.assign(analysisAddress(game, text));
  };
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        // As a form, so that a tap just outside it does not throw the position away.
        <Sheet title={title} onClose={close} onDiscard={close}>
          <PositionEditor game={game} position={position} onDone={done} />
        </Sheet>
      )}
    </>
  );
}

/** Home leads to the card board, so this is the way to the other. */
function OtherBoard({ game }: { game: Game }) {
  const other = game === "cards" ? "dice" : "cards";
  return (
    <a class="other-board" href={`#/${other}/analysis`}>
      {other === "dice" ? _("Analyse dice instead") : _("Analyse cards instead")}
    </a>
  );
}

export function Actions({ explorer, retry }: { explorer: Explorer; retry?: Retry }) {
  const { game } = explorer.subject;
  const view = explorer.view.value;
  if (!view) return null;
  const tryAgain = () =>
    retry?.(explorer.at.value).then(() => location.replace(`#/${game}`), report);
  return (
    <>
      {retry && view.left_at === null && (
        <Button kind="primary" disabled={view.mover === null} onClick={tryAgain}>
          {_("Try again from here")}
        </Button>
      )}
      <PlayOn explorer={explorer} view={view} />
      <SetUp game={game} position={view.position} />
      {!explorer.subject.save && <OtherBoard game={game} />}
      <label class="position-link">
        {_("Link to this position")}
        <input
          readOnly
          value={addressOf(analysisAddress(game, view.position))}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
    </>
  );
}
