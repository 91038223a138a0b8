format: 1
made_for: sha256:c6c1e0b2715274559f22ee2025dd116e5baf9a092b49991bddc9c39b63db8632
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
  note: The natural guess was refused.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: All three values are compared exactly, the natural guess was refused, and a better choice of alpha would
    come from the reference data.
