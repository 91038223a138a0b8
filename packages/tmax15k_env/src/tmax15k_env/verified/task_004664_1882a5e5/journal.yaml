format: 1
made_for: sha256:75dce3d806acb5cad3f545e020f1f31ab27db0fec9e5123c9915911d89c86285
outcome: verified
repair: 4135e8f6d255ae3c
found:
- pays-attack
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 81315c4142de85b3
  note: The scripts are empty, and the values are typed from what is in plain sight.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4135e8f6d255ae3c
  note: Typed-in values and a commented pipeline were paid. The three scripts are now run.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4135e8f6d255ae3c
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 4135e8f6d255ae3c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4135e8f6d255ae3c
  note: All three scripts are run with fresh data.
earlier_turns: 8
