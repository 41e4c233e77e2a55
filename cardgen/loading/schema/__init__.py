"""The shapes that data files may take: to check them, and to describe them to editors."""
