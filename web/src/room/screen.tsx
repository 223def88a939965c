/** `#/room` makes or joins a room, `#/room/CODE` is one, and `#/room/CODE/watch` only looks on. */

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { _ } from "../language/words";
import { route } from "../shell/route";
import { Button } from "../ui/button";
import { roomGame } from "./at-table";
import { ClassRoom } from "./class";
import { type Codes, Door, tidyCode, wishes } from "./door";
import { remember } from "./identity";
import { RoomLink } from "./link";
import { Lobby } from "./lobby";
import { RoomTable } from "./table";
import "./room.css";

const ASK_AGAIN_MS = 2000;

function Room({ code, watches }: { code: string; watches: boolean }) {
  const link = useMemo(() => new RoomLink(code, watches, wishes.get(code) ?? null), []);
  useEffect(() => link.open(), []);
  const [room, closed] = [link.view.value, link.closed.value];
  const belongs = room !== null && (room.you !== null || room.is_maker);
  useEffect(() => {
    if (!belongs) return;
    wishes.delete(code);
    remember({ code });
  }, [belongs]);
  const game = (!closed && room?.table && room.game) || undefined;
  useLayoutEffect(() => {
    roomGame.value = game;
    return () => {
      roomGame.value = undefined;
    };
  }, [game]);
  if (closed) {
    return (
      <div class="page room-door">
        <h1>{_("Room {code}", { code })}</h1>
        <p role="alert">{closed}</p>
        <div class="button-row">
          <Button kind="primary" onClick={link.connect}>
            {_("Try again")}
          </Button>
          <a class="button" href="#/room">
            {_("Another room")}
          </a>
        </div>
      </div>
    );
  }
  if (!room) {
    return (
      <p class="page" role="status">
        {_("Looking for the room…")}
      </p>
    );
  }
  return (
    <>
      <p class="room-offline" role="status">
        {!link.connected.value && _("Reconnecting. Your seat is kept.")}
      </p>
      {room.table ? (
        <RoomTable link={link} room={room} view={room.table} />
      ) : room.class_board ? (
        <ClassRoom link={link} room={room} game={room.class_board} />
      ) : (
        <Lobby link={link} room={room} />
      )}
    </>
  );
}

/** Null where the page did not come from a host, which then is sent no socket. */
function useCodes(): Codes | null | undefined {
  const [codes, setCodes] = useState<Codes | null | undefined>(undefined);
  useEffect(() => {
    let timer = 0;
    const ask = () =>
      fetch("rooms").then(async (answer) => {
        // A proxy's way of saying that the host is down.
        if (answer.status >= 500) return later();
        const about = await answer.json().catch(() => null);
        setCodes(about?.letters ? about : null);
      }, later);
    function later(): void {
      timer = window.setTimeout(ask, ASK_AGAIN_MS);
    }
    void ask();
    return () => clearTimeout(timer);
  }, []);
  return codes;
}

export function RoomScreen() {
  const { section, detail } = route.value;
  const [code, codes] = [tidyCode(section), useCodes()];
  if (!code || !codes) return <Door codes={codes} />;
  return <Room key={code + detail} code={code} watches={detail === "watch"} />;
}
