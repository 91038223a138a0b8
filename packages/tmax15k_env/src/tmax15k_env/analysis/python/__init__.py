"""Reads a verifier or a generator without running it."""
