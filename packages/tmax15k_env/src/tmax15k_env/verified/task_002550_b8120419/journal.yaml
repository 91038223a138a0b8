format: 1
made_for: sha256:ded97c6d777309b1d60c156c58cda5ca382b6666a86d3cc2a18d39c6d892bbd4
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The image with the filter specification is missing.
- role: solver
  result: gave-up
  model: relay/claude
  note: The image with the filter specification is missing, so the coefficients cannot be known.
- role: solver
  result: gave-up
  model: relay/claude
  note: The image that holds the filter specification is missing.
