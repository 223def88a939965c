"""How a batch of games is played and counted, within one process."""
