import { computed, effect, signal } from "@preact/signals";
import type { PuzzleFrame, PuzzleView, Routes, TableView } from "../../../generated/routes";
import type { Command, Source } from "../../table/source";
import { announce } from "../../ui/announce";
import { isStill } from "../../ui/motion";
import { report } from "../../ui/notices";

export type Aid = Routes["puzzles.play"]["takes"]["aid"];
/** Asks the engine how the puzzle stands after the solver's moves. */
export type AskPuzzle = (moves: string[], aid: Aid) => Promise<PuzzleView>;

const REPLY_MS = 650;
const FINISH_MS = 260;

interface Shown {
  puzzle: PuzzleView;
  moves: string[];
  /** The frame on show. */
  at: number;
  /** Frames up to this one are still to play by themselves. */
  until: number;
  /** The second hint has been asked for. */
  pointed?: boolean;
}

/** Where play comes to rest. A lost line, or a solution, is left for the player to step through. */
function restingFrame({ verdict, chosen, frames }: PuzzleView): number {
  const last = frames.length - 1;
  return { open: last, solved: last, wrong: Math.min(chosen + 1, last), shown: chosen }[verdict];
}

/** One attempt at a puzzle: the engine's latest view of it, shown a frame at a time. */
export class PuzzleSource implements Source {
  readonly narrates = true;
  private readonly shown;
  private asking = false;

  readonly puzzle = computed((): PuzzleView => this.shown.value.puzzle);
  readonly at = computed((): number => this.shown.value.at);
  private readonly frame = computed(() => this.puzzle.value.frames[this.at.value] as PuzzleFrame);
  private readonly playing = computed((): boolean => this.at.value < this.shown.value.until);
  /** The verdict waits until the play has been seen. */
  readonly verdict = computed(() => (this.playing.value ? "open" : this.puzzle.value.verdict));
  /** It is the solver's move. */
  readonly live = computed(() => !this.playing.value && this.puzzle.value.verdict === "open");

  readonly view = computed((): TableView => {
    const view = { ...this.frame.value.view, forced: null };
    return this.live.value ? view : { ...view, phase: "waiting", prompt: "" };
  });

  readonly advised = computed((): string[] => {
    const { puzzle, pointed } = this.shown.value;
    const hinted = pointed ? puzzle.hint?.move : null;
    const isRightLine = ["solved", "shown"].includes(this.verdict.value);
    const move = isRightLine ? this.frame.value.move : hinted;
    return move ? [move] : [];
  });

  constructor(
    private readonly ask: AskPuzzle,
    puzzle: PuzzleView,
  ) {
    const at = restingFrame(puzzle);
    this.shown = signal<Shown>({ puzzle, moves: [], at, until: at });
  }

  async send({ move }: Command): Promise<void> {
    if (this.live.value) await this.show([...this.shown.value.moves, move], "none", true);
  }

  /** Plays out the frames that follow the solver's move. */
  runBots(): () => void {
    return effect(() => {
      const shown = this.shown.value;
      const { puzzle, at, until } = shown;
      if (at >= until) return;
      const finishing = puzzle.verdict === "solved" && at > puzzle.chosen + 1;
      const step = () => {
        this.shown.value = { ...shown, at: at + 1 };
      };
      const timer = setTimeout(step, finishing ? FINISH_MS : REPLY_MS);
      return () => clearTimeout(timer);
    });
  }

  hint = () => this.show(this.shown.value.moves, "hint");
  giveUp = () => this.show(this.shown.value.moves, "solution");

  /** The second hint, which marks the card itself. */
  point = () => {
    this.shown.value = { ...this.shown.value, pointed: true };
    const { board } = this.view.value;
    const [advised] = this.advised.value;
    const held = board.game === "cards" && board.hand.find(({ card }) => card === advised);
    if (held) announce(held.name);
  };

  /** Goes back to before a wrong move, or else to the start. */
  retry = () => {
    const { puzzle, moves } = this.shown.value;
    return this.show(puzzle.verdict === "wrong" ? moves.slice(0, -1) : [], "none");
  };

  goTo(frame: number): void {
    const wanted = this.puzzle.value.frames[frame];
    if (!wanted) return;
    this.shown.value = { ...this.shown.value, at: frame, until: frame };
    announce(wanted.view.note);
  }

  /** With `playsOut`, the frames after the solver's move follow one by one. */
  private async show(moves: string[], aid: Aid, playsOut = false): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    const puzzle = await this.ask(moves, aid).catch(report);
    this.asking = false;
    if (!puzzle) return;
    const until = restingFrame(puzzle);
    const at = playsOut && !isStill() ? Math.min(puzzle.chosen + 1, until) : until;
    this.shown.value = { puzzle, moves, at, until };
    if (playsOut && puzzle.verdict === "open") {
      for (const frame of puzzle.frames.slice(puzzle.chosen + 1)) announce(frame.view.note);
    }
    if (puzzle.hint) announce(puzzle.hint.text);
  }
}
