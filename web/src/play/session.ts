/**
 * Carries one game between the device, the engine and the screen. An outcome is stored before it
 * is shown, so a reload can never undo something that the player has seen.
 */
import { batch, signal } from "@preact/signals";
import type { CoachNote, TableReply, TableSetup, TableView } from "../../generated/routes";
import { call } from "../engine/client";
import { watchStored } from "../storage/local";
import { RECORDS_KEY, readRecords } from "../storage/records";
import { PACES, settings } from "../storage/settings";
import { messageOf, notify } from "../ui/notices";
import { KeptGame } from "./kept-game";
import { type Game, opening } from "./opening";
import { isWorthKeeping, Shelf, type Shelved, shelved } from "./shelf";

export type DealKind = TableView["deal"];
type Request = (kept: { save: string; records: string | null }) => Promise<TableReply>;

/** A tab that is watching another one play lets that tab move the bots first. */
const FOLLOWER_WAIT_MS = 2500;
const BOT_RETRY_MS = 5000;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export class Session {
  readonly view;
  readonly coach = signal<CoachNote | null>(null);
  /** A move has been tapped and not yet answered. */
  readonly moving = signal(false);
  readonly shelf: Shelf;
  private readonly kept: KeptGame;
  private shownSave: string | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  /** Raised by anything that makes a bot's pending move out of date. */
  private epoch = 0;
  private botsMayMove = false;
  private following = false;

  constructor(readonly game: Game) {
    this.kept = new KeptGame(game);
    this.shelf = new Shelf(game);
    this.view = signal(this.kept.view ?? opening.views[game]);
  }

  /** Follows the stored game while a screen shows it. Returns a function that stops. */
  open(): () => void {
    void this.refresh();
    const unwatch = watchStored([this.kept.key, RECORDS_KEY], () => {
      this.following = this.kept.save !== this.shownSave;
      void this.refresh();
    });
    return () => {
      unwatch();
      if (this.view.value.secret) void this.refresh();
    };
  }

  /** Lets the bots play. Returns a function that pauses them. */
  runBots(): () => void {
    this.botsMayMove = true;
    void this.moveBot();
    return () => {
      this.botsMayMove = false;
      this.epoch++;
    };
  }

  async move(move: string): Promise<void> {
    const tapped = this.view.value;
    if (this.moving.value || tapped.phase !== "person") return;
    this.moving.value = true;
    await this.enqueue(async () => {
      // A tap made while the engine loaded counts if it was made on this very position.
      const now = this.view.value;
      if (tapped.id ? tapped.id !== now.id || tapped.turn !== now.turn : now.begun) return;
      await this.exchange((kept) => call("table.move", { ...kept, turn: tapped.turn, move }));
    });
    this.moving.value = false;
  }

  reveal = () => this.enqueue(() => this.load(true));
  nextDeal = () => this.change((kept) => call("table.next_deal", kept));
  takeBack = () => this.change((kept) => call("table.take_back", kept));
  rewind = (turn: number) =>
    this.replace((kept) => call("table.rewind", { ...kept, turn }), { keepFinished: true });
  hint = () => this.change((kept) => call("table.hint", kept));
  why = () =>
    this.change((kept) => call("table.why", { ...kept, revealed: this.view.value.secret }));

  /** Rejects with the engine's reason if the set-up is refused, and leaves the game alone. */
  start(setup: TableSetup, deal: DealKind = "shuffled"): Promise<Shelved | null> {
    return this.replace(async ({ save, records }) => {
      const fresh = await call("table.start", { setup, records, deal, today: localDate() });
      // The daily deal is resumed, or a hinted try could be followed by a clean one.
      const { id, players } = shelved(fresh.save, fresh.view);
      const begun = [shelved(save, this.view.value), ...this.shelf.games].find(
        (other) => other.id === id && other.players === players,
      );
      return begun ? this.resume(begun.save) : fresh;
    });
  }

  openLink(token: string): Promise<Shelved | null> {
    const game = this.game;
    return this.replace(({ records }) => call("table.open_link", { game, token, records }));
  }

  restore = ({ save }: Shelved) => this.replace(() => this.resume(save));

  /** The save, once everything asked for so far has been done. */
  async settledSave(): Promise<string> {
    await this.queue;
    return this.shownSave ?? "";
  }

  get inProgress(): boolean {
    return this.view.value.begun && this.view.value.phase !== "over";
  }

  private async resume(save: string): Promise<TableReply> {
    const reply = await call("table.resume", { game: this.game, save, records: readRecords() });
    if (reply.bad_save) throw new Error(reply.bad_save);
    return reply;
  }

  private refresh(): Promise<void> {
    return this.enqueue(() => this.load(false));
  }

  private async load(revealed: boolean): Promise<void> {
    const [save, records] = [this.kept.save, readRecords()];
    const reply = await call("table.resume", { game: this.game, save, records, revealed });
    if (save === this.kept.save && records === readRecords()) this.show(reply);
    else await this.load(false);
  }

  private change(request: Request): Promise<void> {
    return this.enqueue(() => this.exchange(request));
  }

  /** Brings another game to the table. Resolves with the one that it shelved, if any. */
  private replace(request: Request, { keepFinished = false } = {}): Promise<Shelved | null> {
    return this.inOrder(async () => {
      const [save, view] = [this.shownSave ?? "", this.view.value];
      const reply = await request({ save, records: readRecords() });
      const wanted = (keepFinished || isWorthKeeping(view)) && save !== reply.save;
      const leaving = wanted ? shelved(save, view) : null;
      this.shelf.swap(reply.save, leaving);
      this.following = false;
      this.show(reply);
      return leaving;
    });
  }

  /** Asks the engine about the game on show. If another tab got in first, its game wins. */
  private async exchange(request: Request, stillWanted = () => true): Promise<void> {
    const [save, records] = [this.shownSave ?? "", readRecords()];
    const reply = await request({ save, records });
    if (!stillWanted()) return;
    if (save !== this.kept.save) return this.load(false);
    if (records !== readRecords()) return this.exchange(request, stillWanted);
    this.following = false;
    this.show(reply);
  }

  private show(reply: TableReply): void {
    this.kept.keep(reply);
    const moved = reply.save !== this.shownSave || reply.view.secret !== this.view.value.secret;
    this.shownSave = reply.save;
    batch(() => {
      this.view.value = reply.view;
      if (moved || reply.coach) this.coach.value = reply.coach;
    });
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    return this.inOrder(task).catch((error) => void notify(messageOf(error)));
  }

  private inOrder<T>(task: () => Promise<T>): Promise<T> {
    this.epoch++;
    this.queued++;
    const done = this.queue.then(task).finally(() => {
      this.queued--;
      void this.moveBot();
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private async moveBot(): Promise<void> {
    const view: TableView = this.view.value;
    if (!this.botsMayMove || this.queued || !this.shownSave || view.phase !== "bot") return;
    const epoch = ++this.epoch;
    const wanted = () => epoch === this.epoch;
    const pauseMs = view.pause * 1000 * PACES[settings.value.pace];
    // The bot thinks during its pause, not after it.
    const pause = sleep(pauseMs + (this.following ? FOLLOWER_WAIT_MS : 0));
    try {
      await this.exchange((kept) => call("table.advance", kept).finally(() => pause), wanted);
    } catch (error) {
      if (wanted()) notify(messageOf(error));
      await sleep(BOT_RETRY_MS);
    }
    if (wanted()) void this.moveBot();
  }
}

/** The player's own date, as YYYY-MM-DD. */
function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const sessions: Record<Game, Session> = {
  dice: new Session("dice"),
  cards: new Session("cards"),
};
