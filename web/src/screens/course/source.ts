import { computed, signal } from "@preact/signals";
import type { Exercise } from "../../../generated/routes";
import type { Badge } from "../../boards/props";
import type { Command } from "../../table/source";
import { ScriptSource } from "../guided/shared";

/** For a move that has no count. The board draws its own tick. */
const SIGNS: Partial<Record<Badge["tone"], string>> = { bad: "✕" };

/** One position of a lesson. A move wears its count in an example, or once it has been tried. */
export class ExerciseSource extends ScriptSource {
  private readonly tried = signal<string[]>([]);

  readonly isSolved = computed(() => this.scene.value === this.exercise.scenes.at(-1));
  readonly isWrong = computed(() => !this.isSolved.value && this.tried.value.length > 0);

  readonly badges = computed(() => {
    const { marks } = this.exercise;
    const advised = this.advised.value;
    const badges: Record<string, Badge> = {};
    const wear = (moves: string[], tone: Badge["tone"]) => {
      for (const move of moves) badges[move] = { tone, mark: marks[move] ?? SIGNS[tone] };
    };
    if (this.isSolved.value || advised.length) wear(Object.keys(marks), "plain");
    wear(advised, "good");
    wear(this.tried.value, "bad");
    return badges;
  });

  constructor(private readonly exercise: Exercise) {
    super(exercise.scenes);
  }

  override send(command: Command): Promise<void> {
    const { move } = command;
    if (move in this.scene.value.replies) this.tried.value = [...this.tried.value, move];
    return super.send(command);
  }
}
