/** Who is in a room, and how to bring in more. */

import { useState } from "preact/hooks";
import type { PlaceView } from "../../../generated/routes";
import { number } from "../../language/figures";
import { _ } from "../../language/words";
import { Button, IconButton } from "../../ui/button";
import { Switch } from "../../ui/controls";
import { Emblem } from "../../ui/emblem";
import { Icon } from "../../ui/icon";
import { Sheet } from "../../ui/sheet";
import type { RoomProps } from "./link";

export function Invitation({ link, room }: RoomProps) {
  const invite = link.invite.value;
  return (
    <section class="invitation felt" aria-label={_("Invitation")}>
      {invite && <img src={invite.qr} alt={_("QR code of this room’s address")} />}
      <div>
        <p>{_("Scan to join, or type the code")}</p>
        <b class="room-code" translate={false}>
          {room.code}
        </b>
        <p class="room-address" translate={false}>
          {invite?.address}
        </p>
      </div>
    </section>
  );
}

export function LockSwitch({ link, room }: RoomProps) {
  if (!room.leads) return null;
  return (
    <Switch
      label={_("Lock the room")}
      line={_("Keeps newcomers out.")}
      checked={room.is_locked}
      onChange={(is_locked) => link.tell({ do: "lock", is_locked })}
    />
  );
}

function standing({ room }: RoomProps, place: PlaceView): string[] {
  const told: [boolean, string][] = [
    [place.id === room.you, _("You")],
    [!place.is_person, place.bot_title],
    // Translators: this player has lost their connection.
    [place.away, _("Away")],
    [place.is_person && place.bot !== null, _("A bot is playing")],
    [place.ready, _("Ready")],
    [room.table !== null && !place.in_game, _("Plays the next game")],
  ];
  return told.flatMap(([holds, words]) => (holds ? [words] : []));
}

function Action({ link, room, place }: RoomProps & { place: PlaceView }) {
  const [isAsking, setIsAsking] = useState(false);
  const own = place.id === room.you;
  if (own && place.bot) {
    return (
      <Button onClick={() => link.tell({ do: "take-seat-back" })}>{_("Take my seat back")}</Button>
    );
  }
  if (room.table && place.in_game) {
    const hand = () => link.tell({ do: "hand-to-bot", place: place.id });
    const mayHandOver = room.wait.may_hand_over.includes(place.id);
    return mayHandOver ? <Button onClick={hand}>{_("Hand to a bot")}</Button> : null;
  }
  if (!own && (!room.leads || place.is_maker)) return null;
  const remove = () => link.tell({ do: "remove", place: place.id });
  const label = own ? _("Leave") : _("Remove {name}", { name: place.name });
  const close = () => setIsAsking(false);
  return (
    <>
      <IconButton
        icon="close"
        label={label}
        onClick={place.wins ? () => setIsAsking(true) : remove}
      />
      {isAsking && (
        <Sheet title={label} onClose={close}>
          <p>{_("This erases the games that {name} has won here.", { name: place.name })}</p>
          <Button kind="primary" onClick={remove}>
            {_("Yes, erase them")}
          </Button>
        </Sheet>
      )}
    </>
  );
}

export function People(props: RoomProps) {
  const { room } = props;
  const scored = room.places.some(({ wins }) => wins);
  return (
    <ul class="people" aria-label={_("People")} data-kind={room.kind}>
      {room.places.map((place) => (
        <li key={place.id} data-away={place.away}>
          {place.bot ? <Emblem bot={place.bot} /> : <i data-initial={[...place.name][0]} />}
          <span>
            <bdi translate={false}>{place.name}</bdi>{" "}
            <small class="fine-print">{standing(props, place).join(" · ")}</small>
          </span>
          {scored && (
            <b>
              <Icon name="trophy" /> <span class="visually-hidden">{_("Games won:")} </span>
              {number(place.wins)}
            </b>
          )}
          <Action {...props} place={place} />
        </li>
      ))}
    </ul>
  );
}
