export function PuzzleScreen() {
  return <div class="puzzles" />;
}
