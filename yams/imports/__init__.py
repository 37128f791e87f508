"""Past games from a file or an archive: pure readers, then storing, then the views."""
