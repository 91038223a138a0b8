"""Choosing a source's tasks, and copying them into a task set."""
