"""Changing a group's history by hand: typing and mending results, merging members, moving games."""
