"""Text that is read from files, or written for people. It knows nothing of either game."""
