format: 1
made_for: sha256:e9c16289282101af69995eab6c3e434b96e34a01e474ba6fdd5760014f4f1c0e
outcome: verified
repair: b5a6e02c0ec4152c
found:
- refuses-solution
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
  script: solutions/solver-1.sh 9aebfa1b9a47f343
  note: It follows the stated formula.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh efec9091f974cf26
  note: It follows the stated formula.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 041d8f1196654133
  note: The expected scores were wrong. They are now worked out from the sequences.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 041d8f1196654133
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 041d8f1196654133
- role: fixer
  result: wrote
  model: relay/claude
  repair: b5a6e02c0ec4152c
  note: The expected scores were wrong, and neither the program nor the script was ever run. The scores are now
    worked out from the sequences, the script must write the log again, and the Go program is built and run on fresh
    sequences.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b5a6e02c0ec4152c
  note: The analyzer is rebuilt and its scores are checked on random sequences, so the transform must be real.
- role: fixer
  result: accepted
  repair: b5a6e02c0ec4152c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b5a6e02c0ec4152c
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5a6e02c0ec4152c
  note: The analyzer is rebuilt and run on random sequences of both classes, and the driver script is rerun.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5a6e02c0ec4152c
  note: The analyzer is rebuilt and run on fresh sequences of both kinds, with the score and the verdict compared.
earlier_turns: 12
