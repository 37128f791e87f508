"""The pages of a tournament or a club's evening."""
