"""What the guide reports, computed from the solver and the bots."""
