import built from "../../generated/how-to-play.json";
import type { HowToPlay } from "../../generated/routes";
import type { Game } from "../engine/opening";
import { inLanguage } from "../language/words";
import "./how-to-play.css";

/** The build's, so that they need no engine. */
export const STANDARD_RULES: Record<Game, HowToPlay> = inLanguage("how-to-play", built);

export function RuleLines({ lines }: { lines: string[] }) {
  return (
    <ol class="rule-lines">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ol>
  );
}
