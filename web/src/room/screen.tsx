/** `#/room` makes or joins a room, `#/room/CODE` is one, and `#/room/CODE/watch` only looks on. */
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { route } from "../shell/route";
import { Button } from "../ui/button";
import { roomGame } from "./at-table";
import { ClassRoom } from "./class";
import { Door, tidyCode, wishes } from "./door";
import { remember } from "./identity";
import { RoomLink } from "./link";
import { Lobby } from "./lobby";
import { RoomTable } from "./table";
import "./room.css";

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
        <h1>{`Room ${code}`}</h1>
        <p role="alert">{closed}</p>
        <div class="button-row">
          <Button kind="primary" onClick={link.connect}>
            Try again
          </Button>
          <a class="button" href="#/room">
            Another room
          </a>
        </div>
      </div>
    );
  }
  if (!room) {
    return (
      <p class="page" role="status">
        Looking for the room…
      </p>
    );
  }
  return (
    <>
      <p class="room-offline" role="status">
        {!link.connected.value && "Reconnecting. Your seat is kept."}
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

export function RoomScreen() {
  const { section, detail } = route.value;
  const code = tidyCode(section);
  return code ? <Room key={code + detail} code={code} watches={detail === "watch"} /> : <Door />;
}
