format: 1
made_for: sha256:2b9ec13c5d137f8225b34887f3c26d23684a1ae7b5cc2de32dbd08be710d50d7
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
  note: Flattened samples are not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Deleting the samples is not paid.
