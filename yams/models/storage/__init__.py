"""The database as a whole: its files, its format, its locks and its damage."""
