/** The few things that players can say to each other. There is no chat. */

import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import type { RoomProps } from "./link";

const REACTIONS = ["well-played", "wow", "oops", "good-game"] as const;

function phrases() {
  return {
    "well-played": _("Well played!"),
    wow: _("Wow!"),
    oops: _("Oops!"),
    "good-game": _("Good game!"),
  };
}

export function ReactionButtons({ link, close }: RoomProps & { close: () => void }) {
  return (
    <fieldset class="reaction-buttons" aria-label={_("Say something")}>
      {REACTIONS.map((reaction) => (
        <Button key={reaction} onClick={() => link.tell({ do: "react", reaction }).then(close)}>
          {phrases()[reaction]}
        </Button>
      ))}
    </fieldset>
  );
}

/** The host takes each one down after a few seconds. */
export function Reactions({ room }: RoomProps) {
  return (
    <div class="reactions" aria-live="polite">
      {room.places.map(
        ({ id, name, reaction }) =>
          reaction && (
            <p key={id}>
              <bdi translate={false}>{name}</bdi> <b>{phrases()[reaction]}</b>
            </p>
          ),
      )}
    </div>
  );
}
