import "./celebration.css";

const PIECES = Array.from({ length: 64 }, (_, piece) => piece);

/** Confetti, fired from both bottom corners. It scatters by arithmetic, the same each time. */
export function Celebration() {
  return (
    <div class="celebration" aria-hidden="true">
      {PIECES.map((piece) => (
        <i
          key={piece}
          style={{
            "--side": piece % 2,
            "--reach": ((piece * 37) % 64) / 64,
            "--rise": ((piece * 23) % 31) / 31,
            "--wait": (piece * 13) % 17,
          }}
        />
      ))}
    </div>
  );
}
