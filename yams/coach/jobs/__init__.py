"""The coach's long work, which the views start and do not wait for."""
