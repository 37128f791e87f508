"""A group's pages and forms."""
