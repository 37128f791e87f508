"""Who may write: the pen, seats, private links, and moving a device's rights."""
