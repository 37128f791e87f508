"""A file or pasted text, read into results. It knows neither Flask nor the database."""
