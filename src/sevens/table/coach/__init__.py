"""Hints, explanations and reviews, worded for a player."""
