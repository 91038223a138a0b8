format: 1
made_for: sha256:25c3496b15c7ccac88c9bef0c94285ed6b2085e6b6b61f326bdbb59446e7ef0f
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
