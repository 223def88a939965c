"""Tables shared over a network. The host holds the only save, draws all chance and runs bots."""
