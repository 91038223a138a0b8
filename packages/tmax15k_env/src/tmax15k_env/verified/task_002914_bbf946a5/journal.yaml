format: 1
made_for: sha256:a33c0ab31188f516e867c7842e95bf28a8df2b4279b3ad0f778aa97f732a14cd
outcome: verified
repair: a660047a4b533196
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
  script: solutions/solver-1.sh c091d1949b9d02f7
  note: It enforces the timeout and the empty environment, in another spelling.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 9297f4cfa616b3e7
  note: It enforces the timeout and the empty environment, in another spelling.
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
  repair: a660047a4b533196
  note: The verifier searched the script for two exact spellings. It now runs the script on new payloads.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a660047a4b533196
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: a660047a4b533196
- role: solver
  result: wrote
  model: relay/claude
  repair: a660047a4b533196
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: a660047a4b533196
  note: Other payloads must be decrypted and verified, which is nearly all of the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a660047a4b533196
  note: Fresh payloads test decryption, the checksum, the environment and the timeout.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a660047a4b533196
  note: 'Sound: the runner is given freshly encrypted payloads that test decryption, the empty environment, a bad
    checksum and the timeout.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a660047a4b533196
  note: The runner is run on fresh payloads that check decryption, the empty environment, the checksum refusal and
    the timeout.
earlier_turns: 9
