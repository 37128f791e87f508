"""Maintenance of the whole database: its schema, locks, backups, restoring and deletion."""
