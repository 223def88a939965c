"""Both games for other frameworks: `sevens.adapters.pettingzoo` and `sevens.adapters.openspiel`."""
