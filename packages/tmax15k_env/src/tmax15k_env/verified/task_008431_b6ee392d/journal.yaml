format: 1
made_for: sha256:7bcb7c6b773c7b2e402315cec8f794c4c5d5de8cbf1f62c3d1e76c4dff83e397
outcome: verified
repair: 15918d9ba9d7df31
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 15918d9ba9d7df31
  note: The output was only searched for the expected lines. It must now equal them, on new data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 15918d9ba9d7df31
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 15918d9ba9d7df31
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 15918d9ba9d7df31
  note: The main requested program is run on fresh data and its results are checked.
earlier_turns: 7
