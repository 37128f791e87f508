"""The shapes that a reply takes: a fragment, an error, a spreadsheet."""
