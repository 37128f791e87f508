"""A whole group as one file: its layout, and the checks that it passes before it is stored."""
