import { useEffect, useState } from "preact/hooks";
import type { RecordBook, RecordLine } from "../../generated/routes";
import { call } from "../engine/client";
import { GAME_TITLES, type Game, opening } from "../play/opening";
import { watchStored, writeStored } from "../storage/local";
import { RECORDS_KEY, readRecords, writeRecords } from "../storage/records";
import { download } from "../ui/download";
import { messageOf } from "../ui/notices";
import { Sheet } from "../ui/sheet";
import { readTextFile } from "./file";
import { SetAsideList } from "./set-aside-list";
import "./records.css";

const BEST: Record<Game, string> = { dice: "Best turn", cards: "Best" };

function Lines({ game, lines }: { game: Game; lines: RecordLine[] }) {
  return (
    <section>
      <h2>{GAME_TITLES[game]}</h2>
      {lines.length === 0 ? (
        <p>
          No games yet. <a href={`#/${game}`}>Play {GAME_TITLES[game]}</a>
        </p>
      ) : (
        <table class="figures">
          <thead>
            <tr>
              {["Table", "Won", "Lost", BEST[game]].map((heading) => (
                <th scope="col" key={heading}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={`${line.player} ${line.opponents} ${line.rules}`}>
                <th scope="row">
                  <bdi>{line.player}</bdi> against {line.opponents}
                  <div class="fine-print">{line.rules}</div>
                </th>
                <td>{line.won}</td>
                <td>{line.lost}</td>
                <td>{line.best ?? "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function RecordsScreen() {
  const [book, setBook] = useState<RecordBook | null>(null);
  const [problem, setProblem] = useState("");
  const [erasing, setErasing] = useState(false);
  const load = async () => {
    const records = readRecords();
    const shown = await call("records.show", { records });
    if (records !== readRecords()) return;
    if (shown.bad_records) writeRecords(shown.text, shown.bad_records);
    setBook(shown);
  };
  useEffect(() => {
    void load();
    return watchStored([RECORDS_KEY], load);
  }, []);
  const importFrom = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const imported = await readTextFile(file, opening.max_import_length);
      const merged = await call("records.add", { records: readRecords(), imported });
      writeRecords(merged.text, merged.bad_records);
      setBook(merged);
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
    input.value = "";
  };
  const erase = () => {
    writeStored(RECORDS_KEY, null);
    setErasing(false);
    void load();
  };
  const empty = !book?.lines.length;
  return (
    <div class="page records">
      <h1 class="visually-hidden">Records</h1>
      {book ? (
        (["dice", "cards"] as const).map((game) => (
          <Lines key={game} game={game} lines={book.lines.filter((line) => line.game === game)} />
        ))
      ) : (
        <p>Opening your records…</p>
      )}
      <p class="fine-print">
        Kept on this device only. In Sevens, Best is the fewest cards you played in a win. Games
        with hints or take-backs are left out. An import adds to what is here, and counts no game
        twice.
      </p>
      <div class="button-row">
        <button
          type="button"
          class="button"
          disabled={empty}
          onClick={() => book && download("sevens-records.json", book.text, "application/json")}
        >
          Export
        </button>
        <label class="button file-button">
          Import
          <input type="file" onChange={(event) => importFrom(event.currentTarget)} />
        </label>
        <button type="button" class="button" disabled={empty} onClick={() => setErasing(true)}>
          Erase
        </button>
      </div>
      <p role="status" class={problem ? "problem" : ""}>
        {problem || book?.message}
      </p>
      <SetAsideList key={book?.text} />
      {erasing && (
        <Sheet title="Erase all records?" onClose={() => setErasing(false)}>
          <p>This cannot be undone. Export them first if you may want them back.</p>
          <button type="button" class="button primary" onClick={() => setErasing(false)}>
            Keep them
          </button>
          <button type="button" class="button" onClick={erase}>
            Erase everything
          </button>
        </Sheet>
      )}
    </div>
  );
}
