import type { TableView } from "../../generated/routes";
import { _ } from "../language/words";
import { Emblem } from "../ui/emblem";
import "./remark.css";

/** What a bot has to say at the end of a game, if anything. */
export function Remark({ view: { remark, seats, setup } }: { view: TableView }) {
  if (!remark) return null;
  const name = seats[remark.seat]?.name ?? "";
  return (
    <p class="remark">
      <Emblem bot={setup.seats[remark.seat]?.bot ?? ""} />
      <bdi class="visually-hidden">{_("{name}:", { name })} </bdi>
      <q>{remark.text}</q>
    </p>
  );
}
