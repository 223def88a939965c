/** The whole-class game: the lab's board on the projector, and one big button on each phone. */

import { useEffect, useState } from "preact/hooks";
import type { LabBoard, LabPupil } from "../../generated/routes";
import { ClassBoard } from "../lab/views/class-board";
import { _ } from "../language/words";
import { announce } from "../ui/announce";
import { Button } from "../ui/button";
import { Die } from "../ui/die";
import "../lab/styles/lab.css";
import "../lab/styles/figure.css";
import "../lab/styles/class-game.css";
import { ownPlace, type RoomProps } from "./link";
import { JoinForm } from "./people";
import { PeopleSheet } from "./sheets";
import "./class.css";

type ClassProps = RoomProps & { game: LabBoard };

function Projector({ link, room, game }: ClassProps) {
  const [people, setPeople] = useState(false);
  const sit = (pupil: number, seen: number) => {
    const [place, down] = [room.places[pupil]?.id, !game.pupils[pupil]?.is_sitting];
    if (place !== undefined) void link.tell({ do: "sit", place, down, seen });
  };
  const controls = {
    roll: () => link.tell({ do: "roll" }),
    closeRound: () => link.tell({ do: "close-round" }),
    sitOrStand: sit,
    undo: () => link.tell({ do: "undo" }),
    enterRoll: (faces: number[]) => link.tell({ do: "roll", faces }),
  };
  return (
    <div class="lab" data-view="class">
      <h1 class="visually-hidden">{_("Whole-class game")}</h1>
      <h2 class="visually-hidden">{_("Room {code}", { code: room.code })}</h2>
      <ClassBoard game={game} controls={room.leads ? controls : null}>
        <Button onClick={() => setPeople(true)}>{_("Room {code}", { code: room.code })}</Button>
        {room.leads && game.is_over && (
          <Button kind="primary" onClick={() => link.tell({ do: "start" })}>
            {_("Play again")}
          </Button>
        )}
      </ClassBoard>
      {people && <PeopleSheet link={link} room={room} close={() => setPeople(false)} />}
    </div>
  );
}

function Phone({ link, room, game, own }: ClassProps & { own: LabPupil }) {
  const rolls = game.rounds.at(-1) ?? [];
  const last = rolls.at(-1);
  const may = own.may_change && game.may_roll;
  const sit = () => may && link.tell({ do: "sit", place: room.you ?? -1, down: !own.is_sitting });
  useEffect(() => announce(game.message), [room.at]);
  const points = own.banked ?? 0;
  const label = own.is_sitting
    ? may
      ? _("Banked {points}. Stand up again", { points })
      : _("Banked {points}", { points })
    : own.banked === null
      ? _("Sit down")
      : _("Caught standing: {points}", { points });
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
      </p>
      <div class="pupil-dice" key={room.at}>
        {game.is_over && <b aria-hidden="true">{own.total}</b>}
        {!game.is_over &&
          last?.faces.map((face, at) => <Die key={at} face={face} tone={last.tone} />)}
      </div>
      <p class="pupil-call">{game.message}</p>
      {!game.is_over && (
        <Button kind={own.is_sitting ? "" : "gold"} aria-disabled={!may} onClick={sit}>
          {label}
        </Button>
      )}
    </div>
  );
}

export function ClassRoom(props: ClassProps) {
  const { link, room, game } = props;
  const own = game.pupils.find(({ name }) => name === ownPlace(room)?.name);
  if (own) return <Phone {...props} own={own} />;
  if (room.is_maker || link.watches) return <Projector {...props} />;
  return (
    <div class="page room-door">
      <h1>{_("Whole-class game")}</h1>
      <JoinForm {...props} />
    </div>
  );
}
