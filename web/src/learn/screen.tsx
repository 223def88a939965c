import type { Game } from "../play/opening";

export function LearnScreen({ game }: { game: Game }) {
  return <div class="learn" data-learn={game} />;
}
