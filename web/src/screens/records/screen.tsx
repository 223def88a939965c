import { useEffect, useRef, useState } from "preact/hooks";
import type { GameSummary, RecordLine } from "../../../generated/routes";
import { ask } from "../../device/ledger";
import { askToPersist } from "../../device/persist";
import { eraseEverything } from "../../device/session";
import { useLedger } from "../../device/use-ledger";
import { opening } from "../../engine/opening";
import { number } from "../../language/figures";
import { _, rich } from "../../language/words";
import { Button } from "../../ui/button";
import { download } from "../../ui/download";
import { Figures } from "../../ui/figures";
import { catchLostFocus } from "../../ui/focus";
import { messageOf } from "../../ui/notices";
import { SheetButton } from "../../ui/sheet";
import { FAMILY_NAMES } from "../home/shared";
import { readTextFile } from "./file";
import { Idea } from "./idea";
import { SafariNote } from "./safari-note";
import { SetAsideList } from "./set-aside-list";
import { Accuracy, Next, Recent } from "./summary";
import "./records.css";

function GameRecords({ summary, lines }: { summary: GameSummary; lines: RecordLine[] }) {
  const rows = lines.map(({ player, opponents, rules, won, lost, best }) => [
    <>
      {rich("{player} against {opponents}", { player: <bdi>{player}</bdi>, opponents })}
      <div class="fine-print">{rules}</div>
    </>,
    number(won),
    number(lost),
    best === null ? "–" : number(best),
  ]);
  const columns = [
    // Translators: column heading: who played whom, and by which rules.
    _("Table"),
    // Translators: column heading: the number of games won.
    _("Won"),
    // Translators: column heading: the number of games lost.
    _("Lost"),
  ];
  return (
    <section>
      <h2>{FAMILY_NAMES[summary.game]}</h2>
      <Next next={summary.next} />
      {summary.idea && <Idea game={summary.game} idea={summary.idea} />}
      <Accuracy summary={summary} />
      <Recent summary={summary} />
      {lines[0] ? (
        <Figures columns={[...columns, lines[0].best_title]} rows={rows} />
      ) : (
        summary.recent.length === 0 && <p>{_("No results yet.")}</p>
      )}
    </section>
  );
}

async function importFile(file: File): Promise<string> {
  const imported = await readTextFile(file, opening.max_import_length);
  const { text } = await ask("records.add", { imported });
  askToPersist();
  return text;
}

async function exportFile(): Promise<string> {
  const { text } = await ask("records.export", {});
  download("sevens-records.json", text, "application/json");
  return "";
}

async function erase(): Promise<string> {
  await eraseEverything();
  return _("Your records are erased.");
}

export function RecordsScreen() {
  // A new notice means that the records may have changed.
  const [notice, setNotice] = useState({ text: "", isProblem: false });
  const { value, error } = useLedger("records.show", {}, notice);
  const book = value?.view;
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!notice.text) return;
    // Erasing turns off the button that the focus goes back to.
    catchLostFocus();
    // An import lengthens the page above its answer.
    status.current?.scrollIntoView({ block: "nearest" });
  }, [book]);
  const attempt = async (action: () => Promise<string>) => {
    try {
      setNotice({ text: await action(), isProblem: false });
    } catch (problem) {
      setNotice({ text: messageOf(problem), isProblem: true });
    }
  };
  const importFrom = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await attempt(() => importFile(file));
    input.value = "";
  };
  return (
    <div class="page records">
      <h1 class="visually-hidden">{_("Records")}</h1>
      {book ? (
        book.summaries.map((summary) => (
          <GameRecords
            key={summary.game}
            summary={summary}
            lines={book.lines.filter(({ game }) => game === summary.game)}
          />
        ))
      ) : (
        <p>{error ?? _("Opening your records…")}</p>
      )}
      <p class="fine-print">
        {_(
          "Accuracy is the share that you kept of all the win chance that hung on your choices. In Sevens, Best is the fewest cards you played in a win. Games with hints or take-backs count for neither.",
        )}
      </p>
      <p class="fine-print">
        {_(
          "Kept on this device only: your last 30 games in full, the accuracy of the last 500, and every daily. An import adds to what is here, and counts no game twice.",
        )}
      </p>
      <div class="button-row">
        <Button disabled={!book?.can_export} onClick={() => attempt(exportFile)}>
          {_("Export")}
        </Button>
        <label class="button file-button">
          {_("Import")}
          <input type="file" onChange={(event) => importFrom(event.currentTarget)} />
        </label>
        <SheetButton label={_("Erase")} title={_("Erase all records?")} disabled={!book?.can_erase}>
          {(close) => (
            <>
              <p>
                {_(
                  "Your results, latest games, dailies, streak, puzzles and lessons go for good, and so do unfinished games. An export keeps all but the unfinished games.",
                )}
              </p>
              <p class="fine-print">{_("Settings, rooms and the scorekeeper’s sheet stay.")}</p>
              <Button kind="primary" onClick={close}>
                {_("Keep them")}
              </Button>
              <Button onClick={() => attempt(erase).then(close)}>{_("Erase everything")}</Button>
            </>
          )}
        </SheetButton>
      </div>
      <p role="status" ref={status} class={notice.isProblem ? "problem" : ""}>
        {notice.text}
      </p>
      <SafariNote />
      <SetAsideList key={value?.update.revision} />
    </div>
  );
}
