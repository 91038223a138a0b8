format: 1
made_for: sha256:8529176882e542c681b6e1581326ad60e9379f2f0e0c8cce273a75074dfb6293
outcome: verified
repair: b216f344eb57ecfe
found:
- unchecked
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
  note: The exact answer is needed and cannot be guessed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b216f344eb57ecfe
  note: The script was never run. A new test runs it on a random organisation with a deep reporting tree and projects
    of varying spread.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b216f344eb57ecfe
  note: The script is rerun on a random hierarchy and random projects, so it must compute both answers.
- role: fixer
  result: accepted
  repair: b216f344eb57ecfe
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b216f344eb57ecfe
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b216f344eb57ecfe
  note: The script is rerun on a random deep hierarchy with outsiders and repeated departments, and both results
    are compared in full.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b216f344eb57ecfe
  note: The script is rerun on a random deep hierarchy with outsiders and projects near the department threshold,
    and both results are compared.
earlier_turns: 7
