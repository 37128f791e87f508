"""Adding many results at once: which of them are new, storing them, and taking them back."""
