"""Quicker ways to play many games. Tests hold each to the results of the plain `Game`."""
