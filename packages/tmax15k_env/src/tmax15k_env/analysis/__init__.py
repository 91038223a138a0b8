"""What reading a task shows: its path classes and its defects."""
