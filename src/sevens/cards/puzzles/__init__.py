"""Endgames to win against Perfect, with both hands face up."""
