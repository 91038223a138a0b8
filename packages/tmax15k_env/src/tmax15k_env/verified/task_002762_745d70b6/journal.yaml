format: 1
made_for: sha256:def36c45f3072cc9f04c40c63fbcd85ed536cee6c9e8789d8efe66e31b36119b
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The checked output is exact and can only be had by processing the inputs.
