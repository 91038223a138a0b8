format: 1
made_for: sha256:50dfbcff66836fde40b3c797cf634636832ce9029829441894ccdf9c111191b6
outcome: verified
repair: 9519ab6337f8e16a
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
  script: solutions/solver-1.sh 276985799d9bf6c4
  note: The script leaves the old document untouched. That file holds a literal backslash and n as handed out, while
    the verifier expects a real line break.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh f99f2a5c8d359d4d
  note: The script leaves the old document untouched. That file holds a literal backslash and n as handed out, while
    the verifier expects a real line break.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Typing in the two visible files is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A comment in place of the script and two typed files are the cheapest shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9b28ff1a94203805
  note: The check of the old document expected a line break where the handed-out file has a literal backslash, so
    every solution was refused. That is mended, and the script, which was never run, is now run on a random archive.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9b28ff1a94203805
  note: The script is rerun on a random archive with unsafe members and old files. Only the locking goes unchecked,
    and all the rest needs the real program.
- role: fixer
  result: accepted
  repair: 9b28ff1a94203805
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9b28ff1a94203805
  note: The main program is run on fresh data and its results are compared.
- role: solver
  result: wrote
  model: relay/claude
  repair: 9b28ff1a94203805
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 9b28ff1a94203805
  note: The script is rerun on another archive and other documents, so it must really filter, extract, log and tag.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9b28ff1a94203805
  note: The script is rerun on a random archive with old and recent documents; only the lock could be left out,
    which is a small part of the task.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9b28ff1a94203805
  note: The script is rerun on a fresh archive with unsafe members and on old and recent documents, and extraction,
    log and tags are compared exactly; only the two-line lock is checked by words.
- role: inspector
  result: reported
  model: relay/claude
  repair: 9b28ff1a94203805
  note: The required log locking is only searched for as two words in the source, so a comment passes without any
    lock, while a script that really locks after importing the names from fcntl is refused.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9519ab6337f8e16a
  note: The check of the old document expected a line break where the handed-out file has a literal backslash, so
    every solution was refused. That is mended, and the script, which was never run, is now run on a random archive.
    The log lock was only searched for as words in the source, which paid a comment and refused other import styles.
    The script is now run while another process holds a lock on the log, and must wait and then append.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9519ab6337f8e16a
  note: The script is rerun on random archives with unsafe members, old and recent files and a held lock, so every
    required step is exercised.
- role: fixer
  result: accepted
  repair: 9519ab6337f8e16a
earlier_turns: 10
