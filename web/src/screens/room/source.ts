import { computed, type ReadonlySignal } from "@preact/signals";
import type { TableView } from "../../../generated/routes";
import type { Command, Source } from "../../table/source";
import type { RoomLink } from "./link";

/** The table in a room. The host runs the game, its bots included. */
export class RoomSource implements Source {
  readonly isRemote = true;
  readonly view: ReadonlySignal<TableView>;

  constructor(
    private readonly link: Pick<RoomLink, "view" | "tell" | "ask">,
    first: TableView,
  ) {
    // A room that goes back to its lobby has no table, a moment before this one leaves the screen.
    let latest = first;
    this.view = computed(() => {
      latest = link.view.value?.table ?? latest;
      return latest;
    });
  }

  send(command: Command): Promise<unknown> {
    return this.link.tell(command);
  }

  askEarlier = (before: number) => this.link.ask({ do: "earlier-turns", before }, "turns");
}
