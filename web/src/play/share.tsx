import { useState } from "preact/hooks";
import { call } from "../engine/client";
import { useAnswer } from "../ui/answer";
import { Choice } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import type { TableSheetProps } from "./sheets";

const PARTS = [
  { value: true, title: "This deal", line: "A friend plays the same cards from the start." },
  { value: false, title: "The whole game", line: "Every move so far, to review or play on." },
];

export function ShareSheet({ session, close }: TableSheetProps) {
  const [dealOnly, setDealOnly] = useState(session.game === "cards");
  const [outcome, setOutcome] = useState("");
  const { value: token, problem } = useAnswer(
    async () => call("study.link", { save: await session.settledSave(), deal_only: dealOnly }),
    [dealOnly],
  );
  const url = token ? new URL(`#/${session.game}/link/${token}`, location.href).href : "";
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome("Copied.");
    } catch {
      setOutcome("This browser would not copy it. Select the link and copy it yourself.");
    }
  };
  return (
    <Sheet title="Share a link" onClose={close}>
      {session.game === "cards" && (
        <Choice legend="What to share" options={PARTS} value={dealOnly} onChange={setDealOnly} />
      )}
      <input
        readOnly
        aria-label="Link"
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        <button type="button" class="button primary" disabled={!url} onClick={copy}>
          Copy link
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="button"
            disabled={!url}
            onClick={() => navigator.share({ url }).catch(() => {})}
          >
            Send…
          </button>
        )}
      </div>
      <p role="status">{problem ?? outcome}</p>
      <p class="fine-print">
        The game and the players’ names are inside the link itself. Nothing is uploaded.
      </p>
    </Sheet>
  );
}
