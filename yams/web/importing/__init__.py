"""From an upload and its form to a preview, which can then be stored."""
