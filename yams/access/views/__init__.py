"""The pages of the pen, of seats, of invitations and of private links."""
