format: 1
made_for: sha256:e5788381d390731826da33652460432881e1cff76dc2456d3e8716ca6832749a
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
  note: The rows need real hashing and parsing.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Exact epochs and hashes are compared, and they can only be computed.
