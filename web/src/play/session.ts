/** One table on this device: it wires the transport, the store and the bots' pacing together. */
import { batch, effect, signal } from "@preact/signals";
import type {
  CoachNote,
  Kept,
  SeatSetup,
  TableReply,
  TableSetup,
  TableView,
} from "../../generated/routes";
import { engineStatus } from "../engine/client";
import { _ } from "../language/words";
import { today } from "../ui/dates";
import { notify, report } from "../ui/notices";
import { readLastView, writeLastView } from "./last-view";
import { type Game, opening } from "./opening";
import { paceBot } from "./pacing";
import { Shelf, type Shelved, shelved } from "./shelf";
import { RECORDS_KEY, Store } from "./store";
import { type Question, question } from "./transport";

type TableQuestion = Question<Kept, TableReply>;

export class Session {
  readonly view;
  readonly coach = signal<CoachNote | null>(null);
  /** A move that was tapped before the engine was up, until it is answered. */
  readonly earlyMove = signal<string | null>(null);
  readonly shelf;
  private moving = false;
  private readonly store;

  constructor(readonly game: Game) {
    // The save is written last: counting a game twice changes nothing, but missing one would.
    const keys = { records: RECORDS_KEY, tried: "sevens.tried", save: `sevens.${game}.game` };
    this.store = new Store(keys, question("table.resume", { game }), this.show.bind(this));
    this.shelf = new Shelf(game);
    this.view = signal(readLastView(game, this.store.read().save) ?? opening.games[game].view);
  }

  /** Follows the stored game while a screen shows it. Returns a function that stops. */
  open(): () => void {
    const stop = this.store.follow();
    return () => {
      stop();
      if (this.view.value.secret) void this.store.refresh();
    };
  }

  /** Lets the bots play whenever nothing else is under way. Returns a function that pauses them. */
  runBots(): () => void {
    const { store } = this;
    const advance = question("table.advance", {});
    return effect(() => {
      const { phase, pause } = this.view.value;
      if (store.pending.value || !store.save || phase !== "bot") return;
      return paceBot(pause, store.following, (paused, wanted) =>
        store.exchange((kept) => advance(kept).finally(() => paused), { wanted }),
      );
    });
  }

  move = async (move: string) => {
    const { id, seat, turn, phase } = this.view.value;
    if (this.moving || phase !== "person" || seat === null) return;
    this.moving = true;
    if (!this.store.save || engineStatus.value.state !== "ready") this.earlyMove.value = move;
    // The engine refuses a tap from another turn, but cannot tell one from another game.
    const play = () =>
      (!id || id === this.view.value.id) &&
      this.store.exchange(question("table.move", { seat, turn, move }));
    await this.store.inOrder(play).catch(report);
    this.moving = false;
    this.earlyMove.value = null;
  };

  reveal = () => this.change(question("table.resume", { game: this.game, revealed: true }));
  /** Shows the stored game, with no hand revealed. */
  load = () => this.store.refresh();
  nextDeal = () => this.change(question("table.next_deal", {}));
  takeBack = () => this.change(question("table.take_back", {}));
  hint = () => this.change(question("table.hint", {}));
  why = () => this.change(question("table.why", { revealed: this.view.value.secret }));

  // These bring another game to the table. If the engine refuses, they reject with its reason.
  start = (setup: TableSetup, occasion: TableView["occasion"] = "shuffled") =>
    this.replace(question("table.start", { setup, occasion }));
  daily = (day: string, name = "") => {
    const [game, earlier] = [this.game, this.shelf.saves];
    return this.replace(question("table.daily", { game, today: today(), day, name, earlier }));
  };
  rematch = (seats?: SeatSetup[]) => this.replace(question("table.rematch", { seats }));
  openLink = (token: string) =>
    this.replace(
      question("table.open_link", { game: this.game, token, earlier: this.shelf.saves }),
    );
  /** Goes back in the game on the table, or in the one in `save`. */
  rewind = async (turn: number, save = this.store.save) => {
    await this.load();
    const asked = question("table.rewind", { turn });
    await this.replace((kept) => asked({ ...kept, save }), { shelve: save === this.store.save });
  };
  restore = ({ save }: Shelved) => {
    const resume: TableQuestion = async (kept) => {
      const reply = await question("table.resume", { game: this.game })({ ...kept, save });
      if (reply.unreadable.save) throw new Error(reply.unreadable.save);
      return { ...reply, keep: { save, ...reply.keep } };
    };
    return this.replace(resume, { unshelve: save });
  };

  /** The save, once everything asked for so far has been done. */
  settledSave = () => this.store.inOrder(() => this.store.save);

  private change(asked: TableQuestion) {
    return this.store.change(asked).catch(report);
  }

  /** An unfinished game that makes way goes on the shelf, and the player is told so. */
  private replace(asked: TableQuestion, { shelve = false, unshelve = "" } = {}) {
    return this.store.inOrder(async () => {
      let leaving = null as Shelved | null;
      const beforeKeeping = ({ keep: { save: coming } }: TableReply) => {
        const [save, view] = [this.store.save, this.view.value];
        if (!save || !coming || coming === save) return;
        leaving = shelve || view.worth_keeping ? shelved(save, view) : null;
        this.shelf.swap(unshelve || coming, leaving);
      };
      // If another tab has moved meanwhile, it is that tab's game that makes way.
      while (!(await this.store.exchange(asked, { beforeKeeping })));
      const left = leaving;
      if (!left || left.finished) return;
      const action = { label: _("Back to it"), run: () => this.restore(left).catch(report) };
      notify(_("Your other game is kept under Earlier games."), { action });
    });
  }

  private show({ view, coach }: TableReply, saveChanged: boolean): void {
    writeLastView(this.game, this.store.save, view);
    const moved = saveChanged || view.secret !== this.view.value.secret;
    batch(() => {
      this.view.value = view;
      if (moved || coach) this.coach.value = coach;
    });
  }
}

export const sessions: Record<Game, Session> = {
  dice: new Session("dice"),
  cards: new Session("cards"),
};
