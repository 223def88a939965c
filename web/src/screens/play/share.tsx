import { useState } from "preact/hooks";
import { useSettledSave } from "../../device/use-settled-save";
import { useRoute } from "../../engine/use-route";
import { addressOf } from "../../language/page";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { Sheet } from "../../ui/sheet";
import type { TableSheetProps } from "./sheets";

const PARTS = [
  { value: true, title: _("This deal"), line: _("A friend plays the same cards from the start.") },
  { value: false, title: _("The whole game"), line: _("Every move so far, to review or play on.") },
];

export function ShareSheet({ session, close }: Pick<TableSheetProps, "session" | "close">) {
  const [dealOnly, setDealOnly] = useState(session.game === "cards");
  const [outcome, setOutcome] = useState("");
  const save = useSettledSave(session);
  const shared = save ? { save, deal_only: dealOnly } : null;
  const { value: token, error } = useRoute("study.link", shared);
  const url = token ? addressOf(`#/${session.game}/link/${token}`) : "";
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome(_("Copied."));
    } catch {
      setOutcome(_("This browser would not copy it. Select the link and copy it yourself."));
    }
  };
  return (
    <Sheet title={_("Share a link")} onClose={close}>
      {session.game === "cards" && (
        <Choice
          legend={_("What to share")}
          options={PARTS}
          value={dealOnly}
          onChange={setDealOnly}
        />
      )}
      <input
        readOnly
        aria-label={_("Link")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        <Button kind="primary" disabled={!url} onClick={copy}>
          {_("Copy link")}
        </Button>
        {"share" in navigator && (
          <Button disabled={!url} onClick={() => navigator.share({ url }).catch(() => {})}>
            {_("Send…")}
          </Button>
        )}
      </div>
      <p role="status">{error ?? outcome}</p>
      <p class="fine-print">
        {_("The game and the players’ names are inside the link itself. Nothing is uploaded.")}
      </p>
    </Sheet>
  );
}
