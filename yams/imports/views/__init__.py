"""The import page with its previews, and the download of an archive."""
