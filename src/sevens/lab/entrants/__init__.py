"""The bots that enter a match: how they are read, loaded and blamed for their faults."""
