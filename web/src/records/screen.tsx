import { useEffect, useState } from "preact/hooks";
import type { RecordBook, RecordLine } from "../../generated/routes";
import { askToPersist } from "../offline/persist";
import { type Game, opening } from "../play/opening";
import { RECORDS_KEY, Store } from "../play/store";
import { question } from "../play/transport";
import { Button } from "../ui/button";
import { download } from "../ui/download";
import { Figures } from "../ui/figures";
import { messageOf } from "../ui/notices";
import { SheetButton } from "../ui/sheet";
import { readTextFile } from "./file";
import { SafariNote } from "./safari-note";
import { SetAsideList } from "./set-aside-list";
import "./records.css";

function Lines({ game, lines }: { game: Game; lines: RecordLine[] }) {
  const { title } = opening.games[game];
  const rows = lines.map(({ player, opponents, rules, won, lost, best }) => [
    <>
      <bdi>{player}</bdi> against {opponents}
      <div class="fine-print">{rules}</div>
    </>,
    won,
    lost,
    best ?? "–",
  ]);
  return (
    <section>
      <h2>{title}</h2>
      {lines[0] ? (
        <Figures columns={["Table", "Won", "Lost", lines[0].best_title]} rows={rows} />
      ) : (
        <p>
          No games yet. <a href={`#/${game}`}>Play {title}</a>
        </p>
      )}
    </section>
  );
}

export function RecordsScreen() {
  const [book, setBook] = useState<RecordBook | null>(null);
  const [problem, setProblem] = useState("");
  const [store] = useState(
    () =>
      new Store({ records: RECORDS_KEY }, question("records.show", {}), (it) => setBook(it.view)),
  );
  useEffect(() => store.follow(), [store]);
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
        <Button
          disabled={empty}
          onClick={() => book && download("sevens-records.json", book.text, "application/json")}
        >
          Export
        </Button>
        <label class="button file-button">
          Import
          <input type="file" onChange={(event) => importFrom(event.currentTarget)} />
        </label>
        <SheetButton label="Erase" title="Erase all records?" disabled={empty}>
          {(close) => (
            <>
              <p>This cannot be undone. Export them first if you may want them back.</p>
              <Button kind="primary" onClick={close}>
                Keep them
              </Button>
              <Button onClick={() => store.erase("records").then(close)}>Erase everything</Button>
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
