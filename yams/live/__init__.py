"""Who watches which game, and how a board reaches them."""
