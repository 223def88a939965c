import type { CostliestIdea } from "../../../generated/routes";
import { useLedger } from "../../device/use-ledger";
import type { Game } from "../../engine/opening";
import { _ } from "../../language/words";

/** The idea that costs the player most, with the way to its lesson and to puzzles on it. */
export function Idea({ game, idea }: { game: Game; idea: CostliestIdea }) {
  const { value } = useLedger("puzzles.on_idea", { game, idea: idea.name });
  return (
    <div class="costliest-idea">
      <p>
        <span class="fine-print">{_("The idea that costs you most")}</span> <b>{idea.title}</b>{" "}
        <span class="fine-print">{idea.line}</span>
      </p>
      <div class="button-row">
        <a class="button" href={`#/course/${idea.lesson}`}>
          {_("Take the lesson")}
        </a>
        {value?.address && (
          <a class="button" href={`#/puzzles/${value.address}`}>
            {_("Puzzles on it")}
          </a>
        )}
      </div>
    </div>
  );
}
