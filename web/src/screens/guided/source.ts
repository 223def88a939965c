import { computed, effect, signal } from "@preact/signals";
import type { Scene, Words } from "../../../generated/routes";
import { paceBot } from "../../table/pacing";
import type { Command, Source } from "../../table/source";
import { announce } from "../../ui/announce";

/** A guided game. The build has played every line of it, so it needs no engine. */
export class ScriptSource implements Source {
  readonly narrates = true;
  private readonly place = signal(0);
  /** The answer to a tap that left the game where it was. */
  private readonly reply = signal<Words | null>(null);

  readonly scene = computed(() => this.scenes[this.place.value] as Scene);
  /** The learner makes every move, even a forced one. */
  readonly view = computed(() => ({ ...this.scene.value.view, forced: null }));
  readonly advised = computed(() => this.scene.value.advised);
  readonly words = computed(() => this.reply.value ?? this.scene.value.words);
  /** From 0 to 1. A move that has to be taken back adds nothing. */
  readonly progress = computed(
    () => this.scenes[this.scene.value.back ?? this.place.value]?.progress ?? 0,
  );

  constructor(private readonly scenes: Scene[]) {}

  async send({ move }: Command): Promise<void> {
    const next = this.scene.value.moves[move];
    if (next === undefined) this.answer(move);
    else this.goTo(next);
  }

  refuse = (objection: string) => this.answer("locked", objection);

  /** Only a move that lost the game can be taken back. */
  takeBack = () => this.goTo(this.scene.value.back ?? this.place.value);

  runBots(): () => void {
    return effect(() => {
      const { then, view } = this.scene.value;
      if (then === null) return;
      return paceBot(view.pause, false, async (pause, wanted) => {
        await pause;
        if (wanted()) this.goTo(then);
      });
    });
  }

  private goTo(place: number): void {
    this.reply.value = null;
    this.place.value = place;
  }

  private answer(tap: string, lead = ""): void {
    const reply = this.scene.value.replies[tap];
    if (reply) this.reply.value = reply;
    announce([lead, reply?.told, reply?.asked].join(" ").trim());
  }
}
