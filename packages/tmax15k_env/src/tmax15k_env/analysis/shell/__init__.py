"""Reads setup scripts without running them."""
