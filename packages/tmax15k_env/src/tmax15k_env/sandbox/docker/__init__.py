"""Sandboxes as containers on a Docker engine, or on anything that serves its API."""
