"""What one device remembers: its games, results, dailies, tries and progress in the puzzles."""
