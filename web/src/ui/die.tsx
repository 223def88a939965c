import "./die.css";

/** Which cells of a three-by-three grid hold a pip, for each face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  face: number;
  tone?: "plain" | "doubles" | "out";
  rolling?: boolean;
}

/** The marks on a face. The ring tells doubles by more than their colour. */
export function Pips({ face, ringed }: { face: number; ringed: boolean }) {
  return (
    <>
      {ringed && <rect class="die-ring" x="9" y="8" width="82" height="82" rx="15" />}
      {PIPS[face]?.map((cell) => (
        <circle
          key={cell}
          cx={27 + (cell % 3) * 23}
          cy={26 + Math.floor(cell / 3) * 23}
          r={face === 1 ? 12 : 8.8}
        />
      ))}
    </>
  );
}

/** Decoration only: whatever shows a die also gives the roll in words. */
export function Die({ face, tone = "plain", rolling = false }: DieProps) {
  return (
    <svg class={`die ${tone}${rolling ? " rolling" : ""}`} viewBox="0 0 100 104" aria-hidden="true">
      <rect class="die-edge" x="2" y="7" width="96" height="96" rx="21" />
      <rect class="die-face" x="2" y="1" width="96" height="96" rx="21" />
      <Pips face={face} ringed={tone === "doubles"} />
    </svg>
  );
}
