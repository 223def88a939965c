/** The board's way to the engine: it keeps a place in the tree, and asks what is there. */
import { batch, computed, signal } from "@preact/signals";
import type { AnalysisPlace, AnalysisView, Verdicts } from "../../../generated/routes";
import { ask } from "../../device/ledger";
import { call } from "../../engine/client";
import { _ } from "../../language/words";
import { messageOf, notify, report } from "../../ui/notices";

export type Subject = Pick<AnalysisPlace, "game"> & Partial<AnalysisPlace>;

/** An estimate keeps the engine busy, so none is begun while the player is stepping through. */
const REST_MS = 250;

export class Explorer {
  /** The position that is wanted. The `view` may still be of the one before. */
  readonly at = signal(0);
  readonly view = signal<AnalysisView | null>(null);
  /** Why the subject could not be opened. */
  readonly refusal = signal("");
  readonly against = signal("");
  private readonly judged = signal<Record<string, Verdicts>>({});
  private readonly question = computed(() => `${this.at.value} ${this.against.value}`);
  readonly verdicts = computed(() => this.judged.value[this.question.value]);

  private queue: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isSlow = false;

  constructor(readonly subject: Subject) {}

  /** With null it opens at the end of the game's own line. */
  open(at: number | null): void {
    this.at.value = at ?? 0;
    this.queue = this.look(at).catch((error) => {
      this.refusal.value = messageOf(error);
    });
  }

  go = (at: number) => {
    this.at.value = at;
    this.inOrder(() => this.at.value === at && this.look(at));
  };

  step = (way: "previous" | "next") =>
    this.inOrder(() => {
      const to = this.view.value?.[way] ?? null;
      return to !== null && this.look(to);
    });

  /** A move is meant for the position that was on show when it was tapped. */
  play = (move: string) => {
    const from = this.at.value;
    this.inOrder(() => this.at.value === from && this.look(from, move));
  };

  judgeAgainst = (against: string) => {
    this.against.value = against;
    this.inOrder(() => this.judge());
  };

  /** The save of a new game from the position on show. */
  playOn = (bot: string) => call("analysis.play_on", { place: this.place(this.at.value), bot });

  private place(at: number | null): AnalysisPlace {
    const tried = this.view.value?.tried ?? [];
    return { save: "", deal: null, position: "", moves: "", ...this.subject, tried, at };
  }

  private inOrder(task: () => unknown): void {
    clearTimeout(this.timer);
    this.queue = this.queue.then(task).catch(report);
  }

  private async look(at: number | null, move = ""): Promise<void> {
    const wanted = this.at.value;
    const { view, helped } = await ask("analysis.look", { place: this.place(at), move });
    if (helped) notify(_("This looks up your game in progress, so that game counts as helped."));
    const isStillWanted = this.at.value === wanted;
    batch(() => {
      this.view.value = view;
      if (isStillWanted) this.at.value = view.at;
    });
    if (isStillWanted) this.judge();
  }

  private judge(): void {
    const question = this.question.value;
    const args = { place: this.place(this.at.value), against: this.against.value };
    const keep = (verdicts: Verdicts) => {
      this.isSlow = verdicts.estimate;
      this.judged.value = { ...this.judged.value, [question]: verdicts };
    };
    const asking = () => call("analysis.verdicts", args).then(keep, report);
    clearTimeout(this.timer);
    if (this.verdicts.value) return;
    if (this.isSlow) this.timer = setTimeout(asking, REST_MS);
    else void asking();
  }
}
