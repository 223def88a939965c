"""Where batches are played: on more cores, on a cluster, and apart from users' code."""
