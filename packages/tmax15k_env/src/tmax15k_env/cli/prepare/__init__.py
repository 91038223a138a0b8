"""The commands that make a task set and keep it in order."""
