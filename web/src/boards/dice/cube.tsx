import type { DiceRoll } from "../../../generated/routes";
import { Pips } from "../../ui/die";
import "./cube.css";

/** The six faces of a real die with this one in front: each is followed by its opposite. */
function facesFrom(front: number): number[] {
  const beside = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
  return [front, ...beside].flatMap((face) => [face, 7 - face]);
}

interface CubeProps {
  face: number;
  tone: DiceRoll["tone"];
  /** Any whole number. It settles how the die spins and lies, so that no two throws look alike. */
  variety: number;
}

/** A solid die, for the tray. It takes its tone's colour as it lands. Decoration only. */
export function Cube({ face, tone, variety }: CubeProps) {
  const style = { "--lie": ((variety * 7) % 11) / 5 - 1, "--spin": variety % 3 ? 1 : -1 };
  return (
    <span class="throw" style={style} aria-hidden="true">
      <span class={`die cube ${tone}`}>
        {facesFrom(face).map((each) => (
          <span key={each} class="cube-side">
            {["plain", ...(tone === "plain" ? [] : [tone])].map((coat) => (
              <svg key={coat} class={coat} viewBox="2 1 96 96" aria-hidden="true">
                <Pips face={each} ringed={coat === "doubles"} />
              </svg>
            ))}
          </span>
        ))}
      </span>
    </span>
  );
}
