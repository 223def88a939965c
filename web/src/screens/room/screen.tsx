/** `#/room` makes or joins a room, `#/room/CODE` is one, and `#/room/CODE/watch` only looks on. */

import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { _ } from "../../language/words";
import { variantName } from "../../table/variant-name";
import { Button } from "../../ui/button";
import { route } from "../../ui/route";
import { roomGame, roomVariant } from "./at-table";
import { keepAwake } from "./awake";
import { ClassRoom } from "./class";
import { Door, roomsToMake, tidyCode } from "./door";
import { useHost } from "./host";
import { remember } from "./identity";
import { RoomLink } from "./link";
import { Lobby } from "./lobby";
import { NoRooms } from "./no-rooms";
import { SeatRequest } from "./requests";
import { RoomTable } from "./table";
import { Blocked, Reconnecting, Silent, Waiting } from "./unreachable";
import "./room.css";

function Room({ code, watches }: { code: string; watches: boolean }) {
  const link = useMemo(() => new RoomLink(code, watches, roomsToMake.get(code) ?? null), []);
  useEffect(() => link.open(), []);
  const room = link.view.value;
  const closed = link.closed.value;
  const belongs = room !== null && (room.you !== null || room.is_maker);
  useEffect(() => {
    if (!belongs) return;
    roomsToMake.delete(code);
    remember({ code });
  }, [belongs]);
  const isInside = room !== null && !closed;
  useEffect(() => (isInside ? keepAwake() : undefined), [isInside]);
  const game = (!closed && room?.table && room.game) || undefined;
  const variant = game && room?.table ? variantName(room.table) : undefined;
  useLayoutEffect(() => {
    roomGame.value = game;
    roomVariant.value = variant;
    return () => {
      roomGame.value = undefined;
      roomVariant.value = undefined;
    };
  }, [game, variant]);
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
  if (!room && link.busy.value) return <Waiting code={code} why={link.busy.value} />;
  if (!room && link.isBlocked.value) return <Blocked code={code} />;
  if (!room) {
    return (
      <p class="page" role="status">
        {_("Looking for the room…")}
      </p>
    );
  }
  return (
    <>
      <Reconnecting link={link} />
      {room.table ? (
        <RoomTable link={link} room={room} view={room.table} />
      ) : room.class_board ? (
        <ClassRoom link={link} room={room} game={room.class_board} />
      ) : (
        <Lobby link={link} room={room} />
      )}
      <SeatRequest link={link} room={room} />
    </>
  );
}

export function RoomScreen() {
  const { section, detail } = route.value;
  const code = tidyCode(section);
  const host = useHost();
  if (host === "asking") {
    return (
      <p class="page" role="status">
        {_("Looking for the host…")}
      </p>
    );
  }
  if (host === "silent" && code) return <Silent code={code} />;
  if (host === "silent" || host === "none") return <NoRooms host={host} code={code} />;
  if (!code) return <Door host={host} />;
  return <Room key={code + detail} code={code} watches={detail === "watch"} />;
}
