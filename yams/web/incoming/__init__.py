"""What is read from a request, and checked, before any view: its form, device, origin and rate."""
