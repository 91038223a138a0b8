"""One attempt at a task: what the guest is told, start, bash and finish, and what the report is worth."""
