import { useState } from "preact/hooks";
import type { Progress, RecordLine } from "../../generated/routes";
import { JOURNAL } from "../daily/journal";
import { _, number, rich } from "../language/words";
import { askToPersist } from "../offline/persist";
import { opening } from "../play/opening";
import { RECORDS_KEY } from "../play/store";
import { question } from "../play/transport";
import { useKept } from "../play/use-kept";
import { Button } from "../ui/button";
import { download } from "../ui/download";
import { Figures } from "../ui/figures";
import { messageOf } from "../ui/notices";
import { SheetButton } from "../ui/sheet";
import { readTextFile } from "./file";
import { Accuracy, Next, Recent } from "./progress";
import { SafariNote } from "./safari-note";
import { SetAsideList } from "./set-aside-list";
import "./records.css";

const KEYS = { records: RECORDS_KEY, ...JOURNAL, puzzles: "sevens.puzzles" };

function GameRecords({ progress, lines }: { progress: Progress; lines: RecordLine[] }) {
  const { title } = opening.games[progress.game];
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
      <h2>{title}</h2>
      <Next next={progress.next} />
      <Accuracy progress={progress} />
      <Recent progress={progress} />
      {lines[0] ? (
        <Figures columns={[...columns, lines[0].best_title]} rows={rows} />
      ) : (
        <p>{_("No results yet.")}</p>
      )}
    </section>
  );
}

export function RecordsScreen() {
  const { view: book, store } = useKept(KEYS, question("records.show", {}));
  const [problem, setProblem] = useState("");
  const importFrom = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const imported = await readTextFile(file, opening.max_import_length);
      await store.change(question("records.add", { imported }));
      setProblem("");
      askToPersist();
    } catch (error) {
      setProblem(messageOf(error));
    }
    input.value = "";
  };
  const empty = !book?.text;
  return (
    <div class="page records">
      <h1 class="visually-hidden">{_("Records")}</h1>
      {book ? (
        book.progress.map((progress) => (
          <GameRecords
            key={progress.game}
            progress={progress}
            lines={book.lines.filter(({ game }) => game === progress.game)}
          />
        ))
      ) : (
        <p>{_("Opening your records…")}</p>
      )}
      <p class="fine-print">
        {_(
          "Accuracy is the share that you kept of all the win chance that hung on your choices. In Sevens, Best is the fewest cards you played in a win. Games with hints or take-backs count for neither.",
        )}
      </p>
      <p class="fine-print">
        {_(
          "Kept on this device only: your last 30 games in full, the accuracy of the last 500, and three years of dailies. An import adds to what is here, and counts no game twice.",
        )}
      </p>
      <div class="button-row">
        <Button
          disabled={empty}
          onClick={() => book && download("sevens-records.json", book.text, "application/json")}
        >
          {_("Export")}
        </Button>
        <label class="button file-button">
          {_("Import")}
          <input type="file" onChange={(event) => importFrom(event.currentTarget)} />
        </label>
        <SheetButton label={_("Erase")} title={_("Erase all records?")} disabled={empty}>
          {(close) => (
            <>
              <p>
                {_(
                  "Your results, latest games, dailies, streak and puzzles go for good. Export them first if you may want them back.",
                )}
              </p>
              <Button kind="primary" onClick={close}>
                {_("Keep them")}
              </Button>
              <Button onClick={() => store.erase().then(close)}>{_("Erase everything")}</Button>
            </>
          )}
        </SheetButton>
      </div>
      <p role="status" class={problem ? "problem" : ""}>
        {problem || book?.message}
      </p>
      <SafariNote />
      <SetAsideList key={book?.text} />
    </div>
  );
}
