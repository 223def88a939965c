import { useEffect, useRef, useState } from "preact/hooks";
import type { PastePreview } from "../../../../generated/routes";
import { Button } from "../../../ui/button";
import { type Paste, tickRow, withItem } from "./stored";

const FIRST_SHOWN = 40;
const LAST_SHOWN = 5;

/** A long table is cut in the middle, since totals are at the end. The doubt always shows. */
function shown(count: number, all: boolean, doubted: number | undefined): number[] {
  const places = Array.from({ length: count }, (_, at) => at);
  return places.filter(
    (at) => all || at < FIRST_SHOWN || at >= count - LAST_SHOWN || at === doubted,
  );
}

function Tick(props: { noun: string; name: string; on: boolean; change: (on: boolean) => void }) {
  return (
    <label>
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.change(event.currentTarget.checked)}
      />
      <span class="visually-hidden">{props.noun} </span>
      {props.name}
    </label>
  );
}

/** The text as a table, with a tick for each row and column and the cells that count marked. */
export function Grid({ preview, paste }: { preview: PastePreview; paste: Paste }) {
  const [all, setAll] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const { cells, letters, doubt } = preview;
  const doubted = doubt?.place?.join();
  useEffect(() => {
    const cell = frame.current?.querySelector<HTMLElement>(".classroom-doubted");
    if (cell) frame.current?.scrollTo(cell.offsetLeft - 120, cell.offsetTop - 100);
  }, [doubted]);
  if (!letters.length) return null;

  // Ticks follow the choices at once, without waiting for the engine's answer.
  const choices = paste.choices.value;
  const ticked = (choices.version === 2 && choices.columns) || preview.columns;
  const rowsOn = new Set([...preview.rows, ...choices.rows_on]);
  for (const row of choices.rows_off) rowsOn.delete(row);
  const counted = new Set(preview.counted.map(String));
  const rows = shown(cells.length, all, doubt?.place?.[0]);
  const columns = shown(letters.length, all, doubt?.place?.[1]);
  const cell = (row: number, column: number) => {
    const place = `${row},${column}`;
    const text = cells[row]?.[column] ?? "";
    return (
      <td key={column} dir="auto" class={place === doubted ? "classroom-doubted" : undefined}>
        {counted.has(place) ? <mark>{text || "0"}</mark> : text}
      </td>
    );
  };
  return (
    <>
      <div class="classroom-grid" ref={frame}>
        <table aria-label="What was pasted. Marked cells count.">
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column} scope="col">
                  <Tick
                    noun="Column"
                    name={letters[column] ?? ""}
                    on={ticked.includes(column)}
                    change={(on) => paste.choose({ columns: withItem(ticked, column, on) })}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row}>
                <th scope="row">
                  <Tick
                    noun="Row"
                    name={`${row + 1}`}
                    on={rowsOn.has(row)}
                    change={(on) => tickRow(paste, row, on)}
                  />
                </th>
                {columns.map((column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {(all || rows.length < cells.length || columns.length < letters.length) && (
        <Button onClick={() => setAll(!all)}>
          {all ? "Hide the middle of the table" : "Show the middle of the table too"}
        </Button>
      )}
    </>
  );
}
