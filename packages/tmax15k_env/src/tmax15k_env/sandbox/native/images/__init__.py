"""The native runtime's images: its store, and the engine, registry or export that fills it."""
