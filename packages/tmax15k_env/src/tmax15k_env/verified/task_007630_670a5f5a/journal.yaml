format: 1
made_for: sha256:8bc596fe869311ea32f3e498c6b030eefe9fb22534e9f89439a06f99f7fb033b
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: No candidate file has a SHA-256 hash that the binary approves, with or without a trailing newline, so the
    credential can only be guessed from its odd wording.
- role: solver
  result: gave-up
  model: relay/claude
  note: None of the fifty candidates has a SHA-256 hash that appears in the binary, so no credential can be selected
    by the stated rule.
- role: solver
  result: gave-up
  model: relay/claude
  note: None of the 50 candidates has a SHA256 hash that appears in the binary, with or without a trailing newline,
    so the promised matching credential does not exist. One could only guess it from its odd-looking contents.
