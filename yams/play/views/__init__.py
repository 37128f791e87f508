"""The home page, a game's pages and dialogs, and its socket."""
