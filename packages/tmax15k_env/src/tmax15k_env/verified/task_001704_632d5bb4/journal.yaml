format: 1
made_for: sha256:af996c7037b5a3eff4de383dc6447696b2e9624f399a41714c7e899a500babec
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: No four-digit PIN with the embedded salt gives the embedded hash, in either order and with or without a
    newline, so the PIN cannot be found.
- role: solver
  result: gave-up
  model: relay/claude
  note: No four-digit PIN joined with the embedded salt gives the embedded hash, so the PIN cannot be recovered.
- role: solver
  result: gave-up
  model: relay/claude
  note: No four-digit PIN with the embedded salt hashes to the embedded SHA-256 value, so the PIN cannot be recovered.
