"""The keeper: one process for each runtime, which is root in a user namespace and owns the store's files.

It unpacks layers, starts templates and removes folders. It needs only the standard library, and loads all of
that first, since it may not be able to read this Python's files afterwards.
"""
