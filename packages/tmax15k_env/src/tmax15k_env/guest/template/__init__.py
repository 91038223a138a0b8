"""A template: a guest that has loaded Python and pytest, and forks a sandbox for each episode."""
