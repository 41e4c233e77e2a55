"""The Jinja2 expressions in templates, checks and booklets."""
