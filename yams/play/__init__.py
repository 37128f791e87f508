"""Starting a game, the one write, boards and live viewers."""
