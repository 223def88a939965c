"""The score of a game that is played at a real table, with real dice or a real pack."""
