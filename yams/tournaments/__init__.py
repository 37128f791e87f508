"""Tournaments: their draws, rounds and standings. A club's evening is one, drawn at random."""
