"""A game in play: the one write handler, and the boards that it sends."""
