"""The pages of a club's evening."""
