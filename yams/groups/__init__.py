"""A group's history: results, standings, seasons and players' pages."""
