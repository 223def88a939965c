/** Messages at the top of any screen. One goes at the player's next action, unless it `stays`. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { _ } from "../language/words";
import { Button, IconButton } from "./button";

interface Notice {
  text: string;
  stays?: boolean;
  action?: { label: string; run: () => void };
}

const notices = signal<Notice[]>([]);

/** Returns a function that takes the notice down. */
export function notify(text: string, options: Omit<Notice, "text"> = {}): () => void {
  const notice = { text, ...options };
  notices.value = [...notices.value.filter((old) => old.stays && old.text !== text), notice];
  return () => dismiss(notice);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For a failure that has no form of its own to be shown in. */
export function report(error: unknown): null {
  notify(messageOf(error));
  return null;
}

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** A tap, or a key that plays. The keys that lead to a notice's own buttons leave it up. */
function dismissOnAction(event: MouseEvent | KeyboardEvent): void {
  if (event.target instanceof Element && event.target.closest(".notice")) return;
  if (event instanceof KeyboardEvent && !/^\w$/.test(event.key)) return;
  const staying = notices.value.filter((notice) => notice.stays);
  if (staying.length < notices.value.length) notices.value = staying;
}

export function Notices() {
  useEffect(() => {
    // Before any control hears of it, since the same action may bring the next notice.
    addEventListener("click", dismissOnAction, { capture: true });
    addEventListener("keydown", dismissOnAction, { capture: true });
  }, []);
  return (
    <div class="notices" role="alert">
      {notices.value.map((notice) => (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <IconButton icon="close" label={_("Dismiss")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
