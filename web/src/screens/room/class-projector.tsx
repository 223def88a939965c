/** The class game on the teacher's screen, or on one that only watches. */
import { useState } from "preact/hooks";
import type { ClassView } from "../../../generated/routes";
import { ClassScreen } from "../../classroom/class-game/screen";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import type { RoomProps } from "./link";
import { PeopleSheet } from "./sheets";

export function Projector({ link, room, game }: RoomProps & { game: ClassView }) {
  const [showsPeople, setShowsPeople] = useState(false);
  const title = _("Room {code}", { code: room.code });
  const away = room.places.filter((place) => place.away).map((place) => place.name);
  return (
    <div class="classroom" data-view="class">
      <h1 class="visually-hidden">{_("Whole-class game")}</h1>
      <h2 class="visually-hidden">{title}</h2>
      <ClassScreen source={{ view: game, away, send: room.leads ? link.tell : null }}>
        <Button onClick={() => setShowsPeople(true)}>{title}</Button>
      </ClassScreen>
      {showsPeople && <PeopleSheet link={link} room={room} close={() => setShowsPeople(false)} />}
    </div>
  );
}
