"""Playing a scenario: the task's arguments, the solver, and the conversation with the target."""
