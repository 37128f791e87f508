"""What all games share: the log and its sheet, the moves, forms' fields, and rounds."""
