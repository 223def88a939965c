"""Simulated turns and games, set beside the exact odds."""
