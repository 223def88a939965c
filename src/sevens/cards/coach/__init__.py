"""Advice, explanations and reviews, in a player's words."""
