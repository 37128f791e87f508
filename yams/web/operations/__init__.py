"""What the host of a server sees and relies on: the request log, metrics and background jobs."""
