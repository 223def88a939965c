import { Die } from "../../ui/die";
import { useKeys } from "../../ui/keys";

const FACES = [1, 2, 3, 4, 5, 6];

/** Takes a real die's face, by a tap or its number key. The clicker waits here for it. */
export function RealDie({ label, onFace }: { label: string; onFace(face: number): void }) {
  useKeys(Object.fromEntries(FACES.map((face) => [face, () => onFace(face)])));
  return (
    <fieldset class="classroom-faces" data-cue>
      <legend>{label}</legend>
      {FACES.map((face) => (
        <button key={face} type="button" aria-label={`Face ${face}`} onClick={() => onFace(face)}>
          <Die face={face} />
        </button>
      ))}
    </fieldset>
  );
}
