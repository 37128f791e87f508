"""Moving a whole group to another server: writing its archive, and storing one."""
