format: 1
made_for: sha256:83e5536978eb93c05b4d6d751731307e32d5afcb2bc1c79ccccbe860a589f1e2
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
  note: Flattened inputs are not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The report is compared to six decimals and the inputs are protected.
