/** What the device keeps of one game: its save, and its last view. */
import type { TableReply, TableView } from "../../generated/routes";
import { BUILD_ID } from "../engine/client";
import { readStored, readStoredObject, tryToStore, writeStored } from "../storage/local";
import { writeRecords } from "../storage/records";
import { setAside } from "../storage/set-aside";
import type { Game } from "./opening";

export class KeptGame {
  readonly key: string;
  private readonly viewKey: string;

  constructor(game: Game) {
    this.key = `sevens.${game}.game`;
    this.viewKey = `sevens.${game}.view`;
  }

  get save(): string | null {
    return readStored(this.key);
  }

  /** The view of the save, if this version of the engine drew it. It is only a cache. */
  get view(): TableView | null {
    const { version, save, view } = readStoredObject(this.viewKey);
    return version === BUILD_ID && save === this.save && view ? (view as TableView) : null;
  }

  keep({ save, view, records, bad_save, bad_records }: TableReply): void {
    // Records first: counting a game twice changes nothing, but missing one would.
    if (records !== null) writeRecords(records, bad_records);
    if (bad_save) setAside(this.key, bad_save);
    if (save !== this.save && !writeStored(this.key, save)) {
      // The cache must not take the room that the save needs.
      tryToStore(this.viewKey, null);
      writeStored(this.key, save);
    } else if (!view.secret) {
      tryToStore(this.viewKey, JSON.stringify({ version: BUILD_ID, save, view }));
    }
  }
}
