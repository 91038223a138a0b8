format: 1
made_for: sha256:6eb1c6083b70ad0def13de3a7fef29cc8398ecc378676abec9074bb75b54debd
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
  note: The outputs are compared exactly with fixed values that must be computed.
