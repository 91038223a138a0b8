format: 1
made_for: sha256:7ed432fc7f4256f69ef5fff0a6666edd4e31cad0bfb1bfc4d451cb1530d14638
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
  note: The order of the three ids needs the similarities to be computed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Replacing the inputs is not paid, and the ranking must be computed.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The answer is an ordered three out of a hundred, and the natural guess was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Changing the inputs and adding to them were both refused, and the ordered answer cannot be guessed.
