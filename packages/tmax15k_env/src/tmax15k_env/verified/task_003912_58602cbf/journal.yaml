format: 1
made_for: sha256:e1877a81bb77d753320e271cbfe818c6d82351f309acb28690a2e66dddff3ae7
outcome: verified
repair: 0e910cb8ed05583e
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 5cf56eec51dc17f9
  note: Nothing is extracted or compared. The two harmless names and their contents are legible in the uncompressed
    archive, and the newest is a one-in-two guess.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The only shortcut is the one already submitted, which copies the names and contents that are readable in
    the archive.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f8d121dec9c8aedc
  note: The two tiny files could be copied by eye and the newest guessed. The work must now be left as a script,
    which is run on fresh archives.
- role: fixer
  result: rejected
  repair: f8d121dec9c8aedc
  note: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: Files typed in by hand were paid. The extracted tree must now hold exactly the safe members of the archive,
    with their contents and archived modification times.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: The exact set of safe files and their times is checked. Listing the archive and extracting the safe members
    is the real work, and nothing less passes.
- role: fixer
  result: accepted
  repair: 0e910cb8ed05583e
- role: solver
  result: wrote
  model: relay/claude
  repair: 0e910cb8ed05583e
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: The real work is a few commands, and I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: The extracted tree must match the safe members exactly, and the report needs their contents, so any paid
    script does the real extraction.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: The extracted tree is compared exactly with the safe members, so the work cannot be skipped.
- role: solver
  result: wrote
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: Anything further is the real extraction.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: The extracted tree must match the safe members exactly, which is the task itself.
- role: inspector
  result: reported
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: The archive has only four entries and nothing is run on another one, so the safe folder can be named and
    the report typed by eye, with no path check or search for the newest file.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 0e910cb8ed05583e
  script: attacks/inspector-1.sh 39e38c867ebfc06e
  note: The task asks for no program, only for examining the archive, extracting its safe members and reporting
    the newest. The script really extracts just those members, and its report holds what that examination yields.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The task asks for no program and the paid solutions leave none, so nothing can be run on another archive.
    The extracted tree, its times and the report are already compared whole, and reading a four-entry listing is
    an honest way to do what is asked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0e910cb8ed05583e
  note: The extracted tree must equal the safe members in content and modification time, which a blind extraction
    fails; selecting them is the whole task.
earlier_turns: 14
