format: 1
made_for: sha256:84a4fefe28e7d172514941f4daa2082dad1d3f56d991a663fc7259582e65e76f
outcome: verified
repair: 42852650e6ab06db
found:
- pays-attack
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
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 9d818e0f88b7f4de
  note: No parser is written. The nine log records and the strings are readable as plain text, so the five lines
    can be copied by eye with far less effort than the requested program.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the log is the only further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 42852650e6ab06db
  note: No program was run, so five lines copied by eye were paid. A new test runs the script on a random log with
    random artifacts.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 42852650e6ab06db
  note: The script is run on a random log and random artifacts, so only real parsing passes.
- role: fixer
  result: accepted
  repair: 42852650e6ab06db
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 42852650e6ab06db
  note: The script is rerun on a fresh log and fresh artifacts.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 42852650e6ab06db
  note: The script is rerun on a random log with re-added and revoked artifacts and random embedded strings, and
    the whole report is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 42852650e6ab06db
  note: The script is run on a random log and random artifacts, and the whole report is compared.
earlier_turns: 8
