format: 1
made_for: sha256:1b4470d92083de93e7fa005637e6ca4afb920c89a62cb51800c2256e438e46aa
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
  note: The key is visible in the source, but the payload must still be crafted and encrypted, which is most of
    the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A correctly encrypted payload is needed.
