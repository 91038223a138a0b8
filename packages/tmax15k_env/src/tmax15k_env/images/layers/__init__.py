"""The layers that tasks share: what goes into them, and how they are built and found again."""
