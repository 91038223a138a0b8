format: 1
made_for: sha256:8618d7456ca8e8a836df78ab8ea0b406a604aceb0f34d3f1c85955104819713c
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
  note: The watcher is run on hidden files, and its log and archive are checked.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: If the watcher is run, it has to do the work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The watcher must log the hashes of hidden contents and keep the archive, which is the task.
earlier_turns: 5
