format: 1
made_for: sha256:74d6a0fdd815bb2c76cb8da5ec9d435c506ec5fdcf1d09899d86979064c14b02
outcome: verified
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The values need the spectrum of the graph to be worked out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: An empty notebook would pass, but the exact five values can only be had by working out the spectrum of the
    graph.
