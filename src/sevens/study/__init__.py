"""Ways to learn on a table: puzzles and guided games."""
