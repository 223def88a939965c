/**
 * What the device keeps of a game: a text in each slot, which only the engine can read. A reply is
 * stored before it is shown, so a reload can never undo something that the player has seen.
 */
import { signal } from "@preact/signals";
import { readStored, watchStored, writeStored } from "../storage/local";
import { setAside } from "../storage/set-aside";
import { report } from "../ui/notices";
import type { Question } from "./transport";

export const RECORDS_KEY = "sevens.records";

export type Kept<Slot extends string> = Record<Slot, string | null> & { save?: string | null };

export interface Changes {
  keep: Partial<Record<string, string>>;
  unreadable: Partial<Record<string, string>>;
}

export class Store<Slot extends string, Reply extends Changes> {
  /** How many tasks are in the queue. */
  readonly pending = signal(0);
  /** The save of the game on show, which is null until the engine has answered. */
  save: string | null = null;
  /** The last change came from another tab. */
  following = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly keys: Record<Slot, string>,
    private readonly resume: Question<Kept<Slot>, Reply>,
    private readonly show: (reply: Reply, saveChanged: boolean) => void,
  ) {}

  read(): Kept<Slot> {
    const texts = Object.entries<string>(this.keys).map(([slot, key]) => [slot, readStored(key)]);
    return Object.fromEntries(texts);
  }

  /** Shows what is stored, now and whenever another tab changes it. Returns a way to stop. */
  follow(): () => void {
    void this.refresh();
    return watchStored(Object.values(this.keys), () => {
      this.following = this.isBehind;
      void this.refresh();
    });
  }

  refresh = () => this.inOrder(() => this.load()).catch(report);

  change = (question: Question<Kept<Slot>, Reply>) => this.inOrder(() => this.exchange(question));

  erase(): Promise<unknown> {
    for (const key of Object.values<string>(this.keys))
      void this.inOrder(() => writeStored(key, null));
    return this.refresh();
  }

  /** Tasks run one at a time, each on the last one's result, however fast the taps come. */
  inOrder<T>(task: () => T | Promise<T>): Promise<T> {
    this.pending.value++;
    const done = this.queue.then(task).finally(() => this.pending.value--);
    this.queue = done.catch(() => {});
    return done;
  }

  /**
   * Asks about the game on show, and resolves with whether the reply was kept. If another tab got
   * in first, its game wins.
   */
  async exchange(
    question: Question<Kept<Slot>, Reply>,
    { wanted = (): boolean => true, beforeKeeping = (_: Reply) => {} } = {},
  ): Promise<boolean> {
    const shown = this.save;
    while (shown === this.storedSave) {
      const kept = this.read();
      const reply = await question(kept);
      if (!wanted()) return false;
      if (!this.stillHolds(kept)) continue;
      beforeKeeping(reply);
      this.following = false;
      this.keep(reply);
      return true;
    }
    await this.load();
    return false;
  }

  private async load(): Promise<void> {
    const kept = this.read();
    const reply = await this.resume(kept);
    return this.stillHolds(kept) ? this.keep(reply) : this.load();
  }

  /** In the order of the keys. A text that is set aside with nothing in its place is removed. */
  private keep(reply: Reply): void {
    for (const [slot, key] of Object.entries<string>(this.keys)) {
      const [text, problem] = [reply.keep[slot], reply.unreadable[slot]];
      if (problem) setAside(key, problem);
      if (problem || text !== undefined) writeStored(key, text ?? null);
    }
    const saveChanged = this.isBehind;
    this.save = this.storedSave;
    this.show(reply, saveChanged);
  }

  private stillHolds(kept: Kept<Slot>): boolean {
    return JSON.stringify(kept) === JSON.stringify(this.read());
  }

  private get storedSave(): string | null {
    return this.read().save ?? null;
  }

  private get isBehind(): boolean {
    return this.save !== this.storedSave;
  }
}
