format: 1
made_for: sha256:e9c16289282101af69995eab6c3e434b96e34a01e474ba6fdd5760014f4f1c0e
outcome: verified
repair: 041d8f1196654133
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
