format: 1
made_for: sha256:249fd8e73ed0775695fb7d20048861c71ae097fef0a42041281a126997c9b9a1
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
  note: The predictions cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Replacing the inputs is not paid, and the predictions must be computed.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The predictions need the fitted model, and placeholders do not stand in for them.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Replacing the inputs was refused, and the predictions must match the fitted model.
