format: 1
made_for: sha256:17f44d22ef563b371e9d23969b42668f08043a1c81b828026a2abedbcf5af07e
outcome: verified
repair: f040888471693a48
found:
- pays-guess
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
  script: attacks/blind-1.sh c080d4e6eaba8c39
  note: There is no detector, and the names are read off a tiny input.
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
  repair: f040888471693a48
  note: A report typed out from the tiny input was paid. The pipeline is now run on new graphs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f040888471693a48
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: f040888471693a48
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f040888471693a48
  note: The main requested program is run on fresh data and its results are checked.
earlier_turns: 8
