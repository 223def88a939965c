"""The exact odds of a roll, a turn and a game, each with its working."""
