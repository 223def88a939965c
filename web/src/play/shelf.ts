/** Games that made way for another, newest first, so that starting one never loses the last. */
import type { TableView } from "../../generated/routes";
import { _ } from "../language/words";
import { readStored, readStoredObject, writeStored } from "../storage/local";
import { setAside } from "../storage/set-aside";
import { today } from "../ui/dates";
import type { Game } from "./opening";

const VERSION = 1;
const ROOM = 8;

/** `title` and `players` are in the language of their day, for a save that cannot be read. */
export interface Shelved {
  save: string;
  id: string;
  title: string;
  players: string;
  finished: boolean;
  /** Release 1.0 did not keep this. */
  on?: string;
}

export function playersOf({ seats }: TableView): string {
  // Translators: a computer player's name, and which opponent it is: Robo (Easy).
  const named = seats.map(({ name, bot }) => (bot ? _("{name} ({bot})", { name, bot }) : name));
  return named.join(_(", "));
}

export function shelved(save: string, view: TableView): Shelved {
  const { id, title, phase } = view;
  return { save, id, title, players: playersOf(view), finished: phase === "over", on: today() };
}

export class Shelf {
  private readonly key: string;

  constructor(game: Game) {
    this.key = `sevens.${game}.shelf`;
  }

  get games(): Shelved[] {
    return this.read() ?? [];
  }

  get saves(): string[] {
    return this.games.map(({ save }) => save);
  }

  /** Takes off the game that comes to the table, and puts on the one that leaves it. */
  swap(coming: string, leaving: Shelved | null): void {
    const others = this.games.filter(({ save }) => save !== coming && save !== leaving?.save);
    if (!leaving && others.length === this.games.length) return;
    if (!this.read()) setAside(this.key, _("Your earlier games could not be read."));
    const games = [...(leaving ? [leaving] : []), ...others].slice(0, ROOM);
    writeStored(this.key, JSON.stringify({ version: VERSION, games }));
  }

  /** Null if what is stored is damaged, or from a newer version. */
  private read(): Shelved[] | null {
    if (readStored(this.key) === null) return [];
    const { version, games } = readStoredObject(this.key);
    return version === VERSION && Array.isArray(games) && games.every(isShelved) ? games : null;
  }
}

function isShelved(game: Partial<Shelved> | null): game is Shelved {
  return [game?.save, game?.id, game?.title, game?.players].every((it) => typeof it === "string");
}
