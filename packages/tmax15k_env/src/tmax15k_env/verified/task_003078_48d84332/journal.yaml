format: 1
made_for: sha256:3aee3c19c957328cd6deef9fc9e9e26fecc4ac6a3c4bf7654841392f6ebd877f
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
  note: An emptied input is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The output is compared exactly and must be worked out from the input.
