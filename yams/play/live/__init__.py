"""Who views which game, and how a board reaches them."""
