"""What results add up to, for a group and for each member, and the figures stored for that."""
