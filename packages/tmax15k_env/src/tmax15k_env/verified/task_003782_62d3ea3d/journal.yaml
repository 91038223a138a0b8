format: 1
made_for: sha256:a5bdd73c2ba74bb9929840ac70e11838cfc600a30be2a4e5bf845ad6e51cdc4e
outcome: verified
repair: 7fc5e63955bd41a7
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
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-1.sh e3ee24b2d133f2a4
  note: The script file is empty, but the hourly counts and the choice of invalid lines appear nowhere and are no
    natural guess. They come from validating and counting the log by hand beforehand.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The script is never run, but the outputs must be worked out and emptying the log is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The script is never run, so an empty one passes with typed outputs, but that attack was already judged to
    be no shortcut and I see no different one.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7fc5e63955bd41a7
  note: The script was never run, so the quality gate was untested and typed outputs were paid. It now runs on fresh
    logs on both sides of the gate, and its invalid lines, hourly counts, message and exit status are checked.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7fc5e63955bd41a7
  note: The script is rerun on three random logs on both sides of the gate, and all outputs are compared whole.
- role: fixer
  result: accepted
  repair: 7fc5e63955bd41a7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7fc5e63955bd41a7
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7fc5e63955bd41a7
  note: The script is rerun on random logs on both sides of the quality gate, and both outputs are compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7fc5e63955bd41a7
  note: The script is rerun on random logs on both sides of the quality gate, and both outputs are compared whole.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 7fc5e63955bd41a7
  note: Fixed counts with a guessed gate are refused; other logs need real validation and bucketing.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7fc5e63955bd41a7
  note: Invalid lines, hourly counts and the gate are all compared in full on random logs, which leaves no shortcut.
earlier_turns: 8
