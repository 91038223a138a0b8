"""The rules that turn a task's clues into path classes and findings."""
