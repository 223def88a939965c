import type { ComponentChildren } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { NumberSheet } from "../../generated/routes";
import { download } from "../ui/download";
import { Figures, Scrolling } from "../ui/figures";
import type { Chart } from "./charts/draw";
import { Presenting } from "./presenting";

type Charts = typeof import("./charts");

let loadedCharts: Charts | undefined;

/** The plotting library is large, so it is fetched when a chart is first shown. */
function useCharts(): { charts: Charts | undefined; failed: boolean } {
  const [charts, setCharts] = useState(loadedCharts);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    import("./charts").then(
      (loaded) => {
        loadedCharts = loaded;
        setCharts(loaded);
      },
      () => setFailed(true),
    );
  }, []);
  return { charts, failed };
}

function fileName(sheet: NumberSheet, extension: string): string {
  return `${sheet.caption
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-")}.${extension}`;
}

export function saveCsv(sheet: NumberSheet): void {
  download(fileName(sheet, "csv"), sheet.csv, "text/csv");
}

export function Table({ sheet }: { sheet: NumberSheet }) {
  return (
    <Scrolling label={`${sheet.caption}: table`}>
      <Figures {...sheet} />
    </Scrolling>
  );
}

function Drawing(props: {
  chart: Chart;
  charts: Charts;
  caption: string;
  onPick?: ((x: number, y: number) => void) | undefined;
}) {
  const { chart, charts, caption, onPick } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState("");
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([box]) =>
      setSize(`${box?.contentRect.width}x${box?.contentRect.height}`),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (frame.current) charts.drawInto(frame.current, chart, onPick);
  }, [chart, size]);
  return (
    <>
      {chart.legend && (
        <ul class="classroom-legend">
          {chart.legend.map(({ label, colour, symbol }) => (
            <li key={label}>
              <svg viewBox="0 0 20 20" aria-hidden="true">
                <path d={charts.SYMBOLS[symbol]} fill={colour} />
              </svg>
              {label}
            </li>
          ))}
        </ul>
      )}
      <div
        ref={frame}
        class="classroom-drawing"
        role="img"
        aria-label={`${caption}. The Table button gives the numbers.`}
      />
    </>
  );
}

/** A chart with its table and its downloads. `children`, if given, are shown in its place. */
export function Figure(props: {
  sheet: NumberSheet;
  about: string;
  chart(charts: Charts): Chart;
  onPick?(x: number, y: number): void;
  children?: ComponentChildren;
}) {
  const { sheet, about, onPick } = props;
  const { charts, failed } = useCharts();
  const [asTable, setAsTable] = useState(false);
  const presenting = useContext(Presenting);
  const chart = charts && props.chart(charts);
  const saveSvg = () => {
    if (!chart) return;
    const file = charts.standalone(chart, sheet.caption, about);
    download(fileName(sheet, "svg"), file, "image/svg+xml");
  };
  const drawing = chart && (
    <Drawing chart={chart} charts={charts} caption={sheet.caption} onPick={onPick} />
  );
  const which = <span class="visually-hidden">: {sheet.caption}</span>;
  return (
    <div class="classroom-card classroom-figure">
      <div class="classroom-figure-top">
        <h3>{sheet.caption}</h3>
        <div class="classroom-tools">
          <button type="button" aria-pressed={asTable} onClick={() => setAsTable(!asTable)}>
            Table{which}
          </button>
          <button type="button" hidden={presenting} onClick={() => saveCsv(sheet)}>
            <span class="visually-hidden">Download </span>CSV{which}
          </button>
          <button type="button" hidden={presenting} disabled={!chart} onClick={saveSvg}>
            <span class="visually-hidden">Download </span>SVG{which}
          </button>
        </div>
      </div>
      {failed && (
        <p class="problem" role="alert">
          The chart could not be loaded. Reload to try again.
        </p>
      )}
      {asTable || failed ? <Table sheet={sheet} /> : (props.children ?? drawing)}
    </div>
  );
}
