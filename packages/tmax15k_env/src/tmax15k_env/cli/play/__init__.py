"""The commands that play episodes, or read their records."""
