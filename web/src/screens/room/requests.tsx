/** The leader's answer to someone who asks for a seat. */

import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { arrivesUnasked } from "../../ui/guard";
import { Sheet } from "../../ui/sheet";
import type { RoomProps } from "./link";

/** One at a time. Closing it says no, so that the asker is never left without an answer. */
export function SeatRequest({ link, room }: RoomProps) {
  const [request] = room.requests;
  if (!request || !link.connected.value) return null;
  const { id, name } = request;
  const place = room.places.find((it) => it.id === request.place);
  const decline = () => link.tell({ do: "decline", request: id });
  return (
    <Sheet key={id} title={_("Let {name} in?", { name })} onClose={decline} onDiscard={decline}>
      <p>
        {place
          ? _("Someone in another browser asks for {name}’s seat. Check that it is them.", { name })
          : _("Someone who was removed asks to join as {name}.", { name })}
      </p>
      {place && !place.away && <p>{_("{name}’s first screen is still connected.", { name })}</p>}
      <div class="button-row" ref={arrivesUnasked}>
        <Button onClick={decline}>{_("Not now")}</Button>
        <Button kind="primary" onClick={() => link.tell({ do: "approve", request: id })}>
          {_("Let them in")}
        </Button>
      </div>
    </Sheet>
  );
}
