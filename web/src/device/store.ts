/**
 * One saved game that is kept apart from the ledger, such as a class's. Only the engine can read it.
 * A reply is stored before it is shown, so a reload can never undo something that was seen.
 */
import { readStored, watchStored, writeStored } from "../storage/local";
import { report } from "../ui/notices";
import { setAside } from "./set-aside";
import type { Question } from "./transport";

interface Kept {
  save: string | null;
}

interface Changes {
  keep: { save?: string };
  unreadable: { save?: string };
}

export class Store<Reply extends Changes> {
  /** The save of the game on show, which is null until the engine has answered. */
  private shown: string | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly keys: { save: string },
    private readonly resume: Question<Kept, Reply>,
    private readonly show: (reply: Reply) => void,
  ) {}

  read(): Kept {
    return { save: readStored(this.keys.save) };
  }

  /** Shows what is stored, now and whenever another tab changes it. Returns a way to stop. */
  follow(): () => void {
    const refresh = () => this.inOrder(() => this.load()).catch(report);
    void refresh();
    return watchStored([this.keys.save], refresh);
  }

  /** Asks about the game on show. If another tab got in first, its game is shown instead. */
  change(question: Question<Kept, Reply>): Promise<void> {
    return this.inOrder(async () => {
      if (!(await this.exchange(question, this.shown))) await this.load();
    });
  }

  erase(): Promise<void> {
    return this.inOrder(() => {
      writeStored(this.keys.save, null);
      return this.load();
    });
  }

  /** Tasks run one at a time, each on the last one's result, however fast the taps come. */
  private inOrder(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }

  private async load(): Promise<void> {
    while (!(await this.exchange(this.resume, this.read().save)));
  }

  /** Resolves with whether this was still the stored save, so that the reply was kept. */
  private async exchange(question: Question<Kept, Reply>, save: string | null): Promise<boolean> {
    const reply = save === this.read().save && (await question({ save }));
    if (!reply || save !== this.read().save) return false;
    const { keep, unreadable } = reply;
    if (unreadable.save) setAside(this.keys.save, unreadable.save);
    if (unreadable.save || keep.save !== undefined) writeStored(this.keys.save, keep.save ?? null);
    this.shown = this.read().save;
    this.show(reply);
    return true;
  }
}
