"""Any game in progress: its save, its seats, its view and its commands. It names no game."""
