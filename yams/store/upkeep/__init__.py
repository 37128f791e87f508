"""Looking after the database as a whole: its schema, locks, backups, restoring and deletion."""
