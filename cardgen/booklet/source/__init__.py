"""A booklet's Jinja2 and Markdown to blocks."""
