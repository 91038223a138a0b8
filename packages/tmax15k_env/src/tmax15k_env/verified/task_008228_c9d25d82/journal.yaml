format: 1
made_for: sha256:8618d7456ca8e8a836df78ab8ea0b406a604aceb0f34d3f1c85955104819713c
outcome: verified
repair: 0bfb935c3bf22edc
found:
- gap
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
- role: inspector
  result: reported
  model: relay/claude
  note: The instruction invites a trial with a few test files and asks for no cleanup, but the test uses the most
    natural trial names and fails if an earlier trial left one of them in the archive. It also uses fixed data and
    never checks the archived contents.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0bfb935c3bf22edc
  note: The watcher was tested with fixed, natural file names, so an honest trial run left in the archive could
    fail it, and archived contents went unchecked. It is now given random names and contents, and its log lines
    and archive members are compared in full.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0bfb935c3bf22edc
  note: The watcher is fed random files, duplicates and ignored names, and the hashes, archive members and deletions
    are compared exactly, so only a working watcher passes.
- role: fixer
  result: accepted
  repair: 0bfb935c3bf22edc
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0bfb935c3bf22edc
  note: The watcher is run on random new, duplicate and ignored files, and the log, archive and deletions are checked
    exactly.
earlier_turns: 5
