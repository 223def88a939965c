import { _ } from "../../language/words";
import "./block-mark.css";

/** What the aid puts on a card that is a block. It ends the card's accessible name. */
export function BlockMark() {
  return (
    <span class="block-mark">
      {/* Translators: read aloud after the name of a card that holds a rival up. */}
      <span class="visually-hidden">{_(", a block")}</span>
    </span>
  );
}
