"""PID 1 of an episode: the agent's shell, its limits, and the stream to the host."""
