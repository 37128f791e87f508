"""Changing a group's history by hand: mending results, merging members, moving games."""
