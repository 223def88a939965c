"""Any game in progress: its record, seats, saves, links and results. It names no game."""
