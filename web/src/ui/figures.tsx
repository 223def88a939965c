import type { ComponentChild, ComponentChildren } from "preact";

interface FiguresProps {
  columns?: ComponentChild[];
  /** The first cell of each row is its heading. */
  rows: ComponentChild[][];
  caption?: string;
}

export function Figures({ columns, rows, caption }: FiguresProps) {
  const heading = (cell: ComponentChild) => (cell ? <th scope="col">{cell}</th> : <td />);
  return (
    <table class="figures">
      {caption && <caption class="visually-hidden">{caption}</caption>}
      {columns && (
        <thead>
          <tr>{columns.map(heading)}</tr>
        </thead>
      )}
      <tbody>
        {rows.map(([first, ...rest], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {rest.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Lets a wide table scroll sideways, by keyboard too. */
export function Scrolling({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="table-scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
