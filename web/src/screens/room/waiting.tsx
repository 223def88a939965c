/** Whom a room is waiting for, and the ways on: a nudge, a bot, or the turn timer. */

import { useEffect, useState } from "preact/hooks";
import type { RoomView } from "../../../generated/routes";
import { number } from "../../language/figures";
import { _, listed, ngettext } from "../../language/words";
import { callAttention } from "../../table/feel/hooks";
import { announce } from "../../ui/announce";
import { notify } from "../../ui/notices";
import type { RoomProps } from "./link";

const SECONDS_TO_WARN = 10;

/** The whole seconds left of those that a view gave. Each new view sets it right. */
function useCountdown(room: RoomView, seconds: number | null): number | null {
  const [gone, setGone] = useState({ room, seconds: 0 });
  useEffect(() => {
    if (!seconds) return;
    const shown = performance.now();
    const timer = setInterval(() => {
      const passed = (performance.now() - shown) / 1000;
      if (passed >= seconds) clearInterval(timer);
      setGone({ room, seconds: passed });
    }, 1000);
    return () => clearInterval(timer);
  }, [room]);
  if (seconds === null) return null;
  return Math.max(0, Math.ceil(seconds - (gone.room === room ? gone.seconds : 0)));
}

export function awaitedNames(room: RoomView): string {
  return listed(room.places.filter(({ awaited }) => awaited).map(({ name }) => name));
}

/** The next step that this guest can take against a wait, once there is one. */
export function useWayOn({ link, room }: RoomProps) {
  const mayNudge = useCountdown(room, room.wait.nudge_in) === 0;
  const others = room.places.filter(({ id }) => id !== room.you);
  const slow = others.find((it) => it.awaited && room.wait.may_hand_over.includes(it.id));
  const names = awaitedNames(room);
  const handOver = slow && {
    // Translators: a button that lets a bot play in this person's place. Keep it short.
    label: _("Bot for {name}", { name: slow.name }),
    run: () => link.tell({ do: "hand-to-bot", place: slow.id }),
  };
  const nudge = mayNudge && {
    label: names ? _("Nudge {names}", { names }) : _("Nudge"),
    run: () => link.tell({ do: "nudge" }),
  };
  const wayOn = handOver || nudge || null;
  useEffect(() => {
    if (wayOn) announce(wayOn.label);
  }, [wayOn?.label]);
  return wayOn;
}

export function useNudges({ wait }: RoomView): void {
  useEffect(() => {
    if (!wait.is_nudged) return;
    callAttention();
    return notify(_("The others are waiting for you."), { stays: true });
  }, [wait.is_nudged]);
}

export function TurnTimer({ room }: RoomProps) {
  const left = useCountdown(room, room.wait.seconds_left);
  const isOwn = room.places.some(({ id, awaited }) => awaited && id === room.you);
  const isShort = left !== null && left <= SECONDS_TO_WARN;
  useEffect(() => {
    if (isOwn && isShort) announce(ngettext("{n} second left.", "{n} seconds left.", left));
  }, [isOwn && isShort]);
  if (left === null) return null;
  return (
    <span class="turn-timer" role="timer" aria-label={_("Turn timer")} data-short={isShort}>
      {number(left)}
    </span>
  );
}
