/** One game's table on this device, as a source: it sends commands in order, and paces the bots. */
import { batch, computed, effect, signal } from "@preact/signals";
import type {
  CoachNote,
  SeatSetup,
  TableCommand,
  TableReply,
  TableSetup,
  TableView,
} from "../../generated/routes";
import { call, engineStatus } from "../engine/client";
import { type Game, opening } from "../engine/opening";
import { _ } from "../language/words";
import { paceBot } from "../table/pacing";
import type { Command, Source } from "../table/source";
import { variantName } from "../table/variant-name";
import { notify, report } from "../ui/notices";
import { type FirstRolls, fetchFirstRolls } from "./first-rolls";
import { type LastView, readLastView, stampOf, viewWithOffer, writeLastView } from "./last-view";
import { ask, askIf, type Conditions, eraseLedger, followGrades, followOtherTabs } from "./ledger";

/** A new game that is shown in place of the stored one. It has a `save` once the engine has dealt. */
interface Offer {
  setup: TableSetup;
  save: string;
}

export class Session implements Source {
  private readonly shown;
  readonly view = computed(() => this.shown.value.view);
  /** The name of the variant on the table, such as Pig. */
  readonly name = computed(() => variantName(this.view.value));
  /** How the day went, while the table holds a finished daily. */
  readonly outcome = computed(() => this.shown.value.daily);
  readonly hasShelf = computed(() => this.shown.value.has_shelf);
  readonly coach = signal<CoachNote | null>(null);
  /** A hint's own move, which comes first. Any that is as good is left to its details. */
  readonly advised = computed(() => {
    const note = this.coach.value;
    return note?.line ? note.options.slice(0, 1).map(({ move }) => move) : [];
  });
  /** A move that was tapped before the engine was up, until it is answered. */
  readonly earlyMove = signal<string | null>(null);

  /** The stamp of the stored game that is on show, which is null until the engine has answered. */
  private stamp: number | null = null;
  private readonly tasksWaiting = signal(0);
  private queue: Promise<unknown> = Promise.resolve();
  private isMoving = false;
  /** The last move came from another tab. */
  private isFollowing = false;
  private offered: Offer | null = null;
  /** What answers a roll until the engine has answered, or is asked for more than the table. */
  private firstRolls: Promise<FirstRolls | null> | null = null;

  constructor(readonly game: Game) {
    this.shown = signal(readLastView(game));
  }

  /**
   * Shows a variant ready to play, from its opening view. A stored game of that variant goes on.
   * Any other is left alone until the player acts. Returns a function that withdraws the offer.
   */
  offer(view: TableView): () => void {
    const offer = { setup: view.setup, save: "" };
    this.offered = offer;
    this.repaint(viewWithOffer(view));
    return () => {
      if (this.offered === offer) this.forget();
    };
  }

  /** Follows the stored game while a screen shows it. Returns a function that stops. */
  open(): () => void {
    void this.load();
    if (this.stamp === null) this.firstRolls = fetchFirstRolls(this.view.value);
    void this.showFirstRolls();
    const otherGame = `sevens.${this.game === "dice" ? "cards" : "dice"}.`;
    const follow = () => {
      this.isFollowing ||= !this.isUpToDate();
      void this.load();
      void this.showFirstRolls();
    };
    const stops = [
      followOtherTabs(follow, (key) => !key.startsWith(otherGame)),
      followGrades(() => this.outcome.value && this.load()),
    ];
    return () => {
      for (const stop of stops) stop();
      if (this.view.value.secret) void this.load();
    };
  }

  /** Lets the bots play whenever nothing else is under way. Returns a function that pauses them. */
  runBots(): () => void {
    return effect(() => {
      const { phase, pause: seconds } = this.view.value;
      if (this.tasksWaiting.value || this.stamp === null || phase !== "bot") return;
      return paceBot(seconds, this.isFollowing, (pause, isWanted) =>
        this.play({ do: "bot-move" }, { pause, isWanted }),
      );
    });
  }

  send = async (command: Command) => {
    const { id } = this.view.value;
    if (this.isMoving) return;
    this.isMoving = true;
    const isEarly = this.stamp === null || engineStatus.value.state !== "ready";
    if (isEarly) this.earlyMove.value = command.move;
    const isAnswered = this.firstRolls && (await this.showFirstRolls(command));
    // The engine refuses a tap from another turn, but cannot tell one from another game.
    const play = () => (!id || id === this.view.value.id ? this.play(command) : undefined);
    if (!isAnswered) await this.inOrder(play).catch(report);
    this.isMoving = false;
    this.earlyMove.value = null;
  };

  /** Shows the stored game, with no hand revealed. */
  load = () => this.inOrder(() => this.resume()).catch(report);
  reveal = () => this.inOrder(() => this.resume(this.isUpToDate())).catch(report);
  nextDeal = () => this.change({ do: "next-deal" });
  takeBack = () => this.change({ do: "take-back" });
  hint = () => this.change({ do: "hint" });
  aid = (on: boolean) => this.change({ do: "aid", on });
  why = () => this.change({ do: "why" });

  // These bring another game to the table. If the engine refuses, they reject with its reason.
  start = (setup: TableSetup, occasion: TableView["occasion"] = "shuffled") =>
    this.bring(() => ask("table.start", { setup, occasion }));
  daily = (day: string, name = "") =>
    this.bring(() => ask("table.daily", { game: this.game, day, name }));
  rematch = (seats: SeatSetup[] = []) =>
    this.bring(() => ask("table.play", { game: this.game, command: { do: "rematch", seats } }));
  openLink = (token: string) =>
    this.bring(() => ask("table.open_link", { game: this.game, token }));
  restore = (key: string) => this.bring(() => ask("table.restore", { game: this.game, key }));
  accept = (save: string) => this.bring(() => ask("table.accept", { save }));
  /** Goes back in the game on the table, or in the one in `save`. */
  rewind = (turn: number, save?: string) =>
    this.bring(() =>
      save
        ? ask("table.try_again", { save, turn })
        : ask("table.play", { game: this.game, command: { do: "rewind", turn } }),
    );

  /** Resolves once everything asked for so far has been done. */
  settled = () => this.request(() => {});
  /** The whole save, once everything asked for so far has been done. */
  settledSave = () =>
    this.inOrder(
      async () => this.offered?.save || (await ask("table.save", { game: this.game })).save,
    );

  askEarlier = async (before: number) =>
    call("study.earlier_turns", { save: await this.settledSave(), before });

  /** Drops the game on show, which was erased or only on offer. */
  forget(): void {
    this.offered = null;
    this.repaint(readLastView(this.game));
  }

  /** Shows a view that the engine has yet to confirm. */
  private repaint(last: LastView): void {
    this.stamp = null;
    this.firstRolls = null;
    this.coach.value = null;
    this.shown.value = last;
  }

  /** Tasks run one at a time, each on the last one's result, however fast the taps come. */
  private inOrder<T>(task: () => T | Promise<T>): Promise<T> {
    this.tasksWaiting.value++;
    const done = this.queue.then(task).finally(() => this.tasksWaiting.value--);
    this.queue = done.catch(() => {});
    return done;
  }

  /** A task that may change the game, so no later roll can be answered ahead of it. */
  private request<T>(task: () => T | Promise<T>): Promise<T> {
    this.firstRolls = null;
    return this.inOrder(task);
  }

  private change(command: TableCommand) {
    return this.request(() => this.play(command)).catch(report);
  }

  /** Shows the rolls made without the engine. Resolves with whether that answered the `tap`. */
  private async showFirstRolls(tap?: Command): Promise<boolean> {
    const coming = this.firstRolls;
    // If the engine comes first, the views are not waited for.
    const rolls = await Promise.race([coming, this.queue.then(() => null)]);
    const before = coming === this.firstRolls && rolls?.view();
    if (!before) return false;
    const anotherTabRolled = tap?.turn !== before.turn;
    if (!anotherTabRolled && !(tap?.move === "roll" && rolls?.roll())) return false;
    const view = rolls?.view();
    if (!view?.turn) return false;
    this.shown.value = { ...this.shown.value, view };
    writeLastView(this.game, stampOf(this.game), this.shown.value);
    return true;
  }

  /** A command is meant for the game on show. If another tab has moved, its game is shown instead. */
  private async play(command: TableCommand, { pause, isWanted = () => true }: Conditions = {}) {
    const { game, offered } = this;
    if (offered && command.do === "bot-move") {
      return this.showOffer(offered, true, { pause, isWanted });
    }
    await this.acceptOffer();
    const reply = await askIf(
      "table.play",
      { game, command, revealed: this.view.value.secret },
      {
        pause,
        isWanted: () => isWanted() && this.isUpToDate(),
        keys: opening.storage.move_keys[game],
      },
    );
    if (reply) {
      this.isFollowing = false;
      this.show(reply);
    } else if (isWanted()) await this.resume();
  }

  private async resume(revealed = false): Promise<void> {
    if (this.offered) return this.showOffer(this.offered, false);
    this.show(await ask("table.resume", { game: this.game, revealed }));
  }

  private async showOffer(offer: Offer, botMoves: boolean, conditions: Conditions = {}) {
    const { pause, isWanted = () => true } = conditions;
    const reply = await askIf(
      "table.offer",
      { ...offer, bot_moves: botMoves },
      { pause, isWanted: () => isWanted() && this.offered === offer },
    );
    if (!reply) return;
    offer.save = reply.offered;
    if (!reply.offered) this.offered = null;
    this.show(reply);
  }

  /** The player has acted, so a game that was on offer becomes the stored one. */
  private async acceptOffer(): Promise<void> {
    const offer = this.offered;
    if (!offer?.save) return;
    const reply = await ask("table.accept", { save: offer.save });
    if (this.offered === offer) this.offered = null;
    this.showBrought(reply);
  }

  private bring(asked: () => Promise<TableReply>): Promise<void> {
    return this.request(async () => {
      await this.acceptOffer();
      this.showBrought(await asked());
    });
  }

  /** If an unfinished game made way, the player is told where it is. */
  private showBrought(reply: TableReply): void {
    this.isFollowing = false;
    this.show(reply);
    if (!reply.shelved) return;
    const run = () => this.restore(reply.shelved).catch(report);
    notify(_("Your other game is kept under Earlier games."), {
      action: { label: _("Back to it"), run },
    });
  }

  private isUpToDate(): boolean {
    return this.stamp === stampOf(this.game);
  }

  private show(reply: TableReply): void {
    // This answers a question from before the offer was made.
    if (this.offered && !reply.offered) return;
    const hasMoved = !this.isUpToDate() || reply.view.secret !== this.view.value.secret;
    this.stamp = stampOf(this.game);
    this.firstRolls = null;
    if (!reply.offered) writeLastView(this.game, this.stamp, reply);
    batch(() => {
      this.shown.value = reply;
      if (hasMoved || reply.coach) this.coach.value = reply.coach;
    });
  }
}

export const sessions: Record<Game, Session> = {
  dice: new Session("dice"),
  cards: new Session("cards"),
};

export async function eraseEverything(): Promise<void> {
  await eraseLedger();
  for (const session of Object.values(sessions)) session.forget();
}
