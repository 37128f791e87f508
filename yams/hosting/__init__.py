"""The command, the servers, backups, the purge and metrics."""
