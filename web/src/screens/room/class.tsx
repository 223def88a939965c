/** The class game in a room: one big button on each pupil's phone, and the teacher's screen. */

import { useEffect } from "preact/hooks";
import type { ClassView, PupilView } from "../../../generated/routes";
import { rollsOnShow, sitOrStand } from "../../classroom/class-game/source";
import { TUMBLE_MS, useAfterTumble } from "../../classroom/class-game/tumble";
import { _ } from "../../language/words";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/button";
import { Die } from "../../ui/die";
import { Lazy } from "../../ui/lazy";
import { JoinForm } from "./join";
import type { RoomProps } from "./link";
import "./class.css";

/** A little longer than on the projector, which may hear of the roll after a phone does. */
const PHONE_TUMBLE_MS = TUMBLE_MS + 200;

type ClassProps = RoomProps & { game: ClassView };

function buttonLabel(own: PupilView, mayChange: boolean): string {
  const points = own.banked ?? 0;
  if (own.is_sitting && mayChange) return _("Banked {points}. Stand up again", { points });
  if (own.is_sitting) return _("Banked {points}", { points });
  return own.banked === null ? _("Sit down") : _("Caught standing: {points}", { points });
}

/** The view that a phone is sent lists one pupil, its owner. */
function Phone({ link, game: latest }: ClassProps) {
  const game = useAfterTumble(latest, PHONE_TUMBLE_MS);
  const isRolling = game !== latest;
  const rolls = rollsOnShow(game);
  const moment = [game.rounds.length, rolls.length, game.is_over].join();
  useEffect(() => announce(game.message), [moment]);
  const [own] = game.pupils;
  if (!own) return null;
  const last = rolls.at(-1);
  const faces = last?.faces ?? Array<number>(isRolling ? game.dice : 0).fill(6);
  const tone = isRolling ? "plain" : (last?.tone ?? "plain");
  const mayChange = own.may_change && game.may_roll;
  const hasPlace = game.rounds.length > 1;
  return (
    <div class="pupil felt" data-sitting={own.is_sitting}>
      <h1>
        <bdi translate={false}>{own.name}</bdi>{" "}
        <span>{_("Total {points}", { points: own.total })}</span>
      </h1>
      <p>
        {game.is_over
          ? _("Game over")
          : _("Round {number} of {last}", { number: game.rounds.length, last: game.round_count })}
        {hasPlace && (
          <b class="pupil-place">
            {_("Place {place} of {pupils}", { place: own.place, pupils: game.class_size })}
          </b>
        )}
      </p>
      <div class="pupil-dice" key={moment}>
        {game.is_over ? (
          <b aria-hidden="true">{own.total}</b>
        ) : (
          faces.map((face, at) => <Die key={at} face={face} tone={tone} rolling={isRolling} />)
        )}
      </div>
      <p class="pupil-call">{isRolling ? _("Rolling…") : game.message}</p>
      {!game.is_over && (
        <Button
          kind={own.is_sitting ? "" : "gold"}
          aria-disabled={!mayChange}
          onClick={() => mayChange && link.tell(sitOrStand(game, 0))}
        >
          {buttonLabel(own, mayChange)}
        </Button>
      )}
    </div>
  );
}

export function ClassRoom(props: ClassProps) {
  const { link, room } = props;
  if (room.you !== null) return <Phone {...props} />;
  if (room.is_maker || link.watches) {
    // Fetched only here, so that a class of phones does not download the teacher's screen.
    return (
      <Lazy load={() => import("./class-projector")}>
        {({ Projector }) => <Projector {...props} />}
      </Lazy>
    );
  }
  return (
    <div class="page room-door">
      <h1>{_("Whole-class game")}</h1>
      <JoinForm {...props} />
    </div>
  );
}
