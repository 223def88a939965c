/** How someone with no place gets one: by joining, or by asking the leader. */

import { useState } from "preact/hooks";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { messageOf } from "../../ui/notices";
import { identity, remember } from "./identity";
import type { RoomProps } from "./link";

function standing({ room }: RoomProps): string {
  if (room.own_request?.is_declined) return _("Not this time. You can ask again shortly.");
  if (room.own_request) {
    const leader = room.places.find(({ leads }) => leads);
    return leader
      ? _("Waiting for {name} to let you in.", { name: leader.name })
      : _("Waiting for the room’s maker to let you in.");
  }
  if (room.is_locked && !room.is_maker) return _("This room is locked. You can still watch.");
  return room.is_barred ? _("You were removed from this room. You can ask to join again.") : "";
}

export function JoinForm(props: RoomProps) {
  const { link, room } = props;
  const [name, setName] = useState(() => identity().name);
  const [problem, setProblem] = useState("");
  if (room.you !== null || link.watches || (room.kind === "class" && room.is_maker)) return null;
  const send = (command: "join" | "ask-for-seat", name: string) => {
    remember({ name });
    setProblem("");
    link.ask({ do: command, name }, "view").catch((error) => setProblem(messageOf(error)));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    send(room.is_barred ? "ask-for-seat" : "join", name);
  };
  const isTyped = (other: string) =>
    other.localeCompare(name.trim(), undefined, { sensitivity: "accent" }) === 0;
  // A class has too many to list, so a pupil finds their seat by typing their name.
  const perhapsOwn = room.places.filter(
    (it) => it.is_person && (isTyped(it.name) || (it.away && room.kind === "table")),
  );
  const joinLabel = room.table ? _("Join the next game") : _("Join");
  const status = standing(props);
  return (
    <div class="room-join">
      <p role="status">{status}</p>
      {!room.own_request && (
        <>
          <form class="room-field" onSubmit={submit} onInput={() => setProblem("")}>
            <label>
              {_("Your name")}
              <input
                dir="auto"
                autocomplete="nickname"
                enterkeyhint="go"
                value={name}
                onInput={(event) => setName(event.currentTarget.value)}
              />
            </label>
            <Button type="submit" kind="primary" disabled={room.is_locked && !room.is_maker}>
              {room.is_barred ? _("Ask to join") : joinLabel}
            </Button>
          </form>
          {perhapsOwn.map((place) => (
            <Button key={place.id} onClick={() => send("ask-for-seat", place.name)}>
              {_("I am {name}: ask for my seat", { name: place.name })}
            </Button>
          ))}
        </>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
