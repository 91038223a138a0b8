format: 1
made_for: sha256:cc353ea72d6d344210ca62a2c03a82a4541109660a6a39cb260ff941d37af562
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: 'The promised vendored package is missing: /app/vendored is empty, so the required repair cannot be made.'
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: 'The promised vendored networkx package is missing: /app/vendored is an empty directory.'
- role: solver
  result: gave-up
  model: relay/claude
  note: 'The promised vendored networkx package is missing: /app/vendored is empty, so it cannot be fixed or used.'
