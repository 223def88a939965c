/** The sheet as plain text, for a message. */
import { useState } from "preact/hooks";
import { useRoute } from "../../engine/use-route";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { Sheet } from "../../ui/sheet";

export function ShareText({ stored, close }: { stored: string; close: () => void }) {
  const { value: text = "", error } = useRoute("score.text", { stored });
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(_("Copied."));
    } catch {
      setOutcome(_("This browser would not copy it. Select the text and copy it yourself."));
    }
  };
  return (
    <Sheet title={_("Share the scores")} onClose={close}>
      <textarea readOnly rows={9} aria-label={_("Scores")} value={text} />
      <div class="button-row">
        <Button kind="primary" disabled={!text} onClick={copy}>
          {_("Copy text")}
        </Button>
        {"share" in navigator && (
          <Button disabled={!text} onClick={() => navigator.share({ text }).catch(() => {})}>
            {_("Send…")}
          </Button>
        )}
      </div>
      <p role="status">{error ?? outcome}</p>
    </Sheet>
  );
}
