/** Messages that float over any screen. */

import { signal } from "@preact/signals";
import { _ } from "../language/words";
import { Button, IconButton } from "./button";

const SHOWN_FOR_MS = 7000;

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
  if (!notice.stays) setTimeout(() => dismiss(notice), SHOWN_FOR_MS);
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

export function Notices() {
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
