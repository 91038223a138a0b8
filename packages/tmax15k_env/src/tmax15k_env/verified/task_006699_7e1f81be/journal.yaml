format: 1
made_for: sha256:895fd23517ee15142308a00317e0043df24c98cb5c0e20dfc7d215c71a9954fc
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact path can only be had by decoding the log, which is the task.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The exact path needs the log to be decoded.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The path is compared exactly, and it can only be had by decoding the log.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The exact path has to be decoded from the log, which is the whole task, and the mode and checksum are checked
    against the written file.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The exact path appears only in encoded form, so it takes decoding, which is the whole task. The permissions
    and the checksum are checked against the real file.
earlier_turns: 5
