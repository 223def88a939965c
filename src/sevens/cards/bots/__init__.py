"""The built-in players, and games between bots."""
