"""The pytest run that grades an episode."""
