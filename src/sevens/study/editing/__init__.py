"""Setting up a position by hand. A draft may be impossible, and then says why."""
