"""A club's evening: who came, their draw into tables, and the standings across the tables."""
