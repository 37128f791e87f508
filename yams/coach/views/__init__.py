"""The coach's dialogs, and the story of a game."""
