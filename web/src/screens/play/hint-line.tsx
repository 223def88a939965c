import { useEffect } from "preact/hooks";
import type { CoachNote } from "../../../generated/routes";
import { _ } from "../../language/words";
import { announce } from "../../ui/announce";
import { withFullStop } from "../../ui/words";
import "./hint-line.css";

/** A hint on the table: the move, one line of why, and a way to the figures. */
export function HintLine({ note, onDetails }: { note: CoachNote; onDetails: () => void }) {
  const move = withFullStop(note.headline);
  useEffect(() => announce(`${move} ${note.line}`), [note]);
  return (
    <span class="hint-line" role="note" aria-label={_("Hint")}>
      <strong>{move}</strong> {note.line}{" "}
      <button type="button" aria-haspopup="dialog" onClick={onDetails}>
        {/* Translators: after a hint's one line. They open its figures. Keep them short. */}
        {note.estimate ? _("Estimates") : _("Details")}
      </button>
    </span>
  );
}
