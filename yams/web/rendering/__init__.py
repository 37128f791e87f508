"""What turns models into HTML: templates, languages, links, charts and static files."""
