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
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Unless the inputs can be replaced, the regression must be computed.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The predictions are real numbers that need the fitted model, and no answer lies in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: With the original inputs the predictions need the fitted model.
- role: inspector
  result: gave-up
  model: relay/claude
  note: 'Sound: the predictions must match a real fit on noisy protected data to the cent, which cannot be guessed
    or read off.'
- role: inspector
  result: gave-up
  model: relay/claude
  note: 'Sound: the predictions are checked to the cent against a regression fitted on noisy data, so they cannot
    be guessed or read off, and the inputs are restored.'
earlier_turns: 8
