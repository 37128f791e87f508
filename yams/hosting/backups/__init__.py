"""Saving a database to one checked file, every day or on request, and restoring it."""
