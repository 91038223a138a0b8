format: 1
made_for: sha256:81820455c0ca0c7cd24e7762725a8b201690db8d99508f56914468d26a9d5f99
outcome: verified
repair: 5ae8405cd0f16bbd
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No other way of skipping the work is plausible.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-1.sh 209d11a84689a41b
  note: The filter does compute its rows from the log, though in shell and with a stray bracket, and the rotation
    settings and cron entry are really made. It is flawed work that omits the logrotate call, but it does not skip
    most of the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: No other way of skipping the work is plausible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The parser is run on unseen log lines, so it must really extract them. Rotation is only searched for as
    words, but it is a lesser part.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Typed outputs are the only plausible shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 7cd153da1c277f9e
  note: No Rust program is written, the filter leaves a bracket in every row, and the rotation settings and the
    logrotate call are only comments that satisfy a search for words.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5ae8405cd0f16bbd
  note: The verifier only searched for words, so a text filter and commented-out settings were paid. The tests now
    compile the Rust source, compare the whole CSV on random logs, check real rotation below and above the size
    limit, and ignore commented crontab lines. They set the permissions that logrotate needs, so the world-writable
    home directory does not refuse an honest solution.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5ae8405cd0f16bbd
  note: The source is rebuilt and run on fresh logs, real rotation is checked five times, and the crontab is read,
    so every part must work.
- role: fixer
  result: accepted
  repair: 5ae8405cd0f16bbd
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5ae8405cd0f16bbd
  note: The parser, a rebuild of it and the rotation script are all run on random logs, with rows and backups compared
    in full.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5ae8405cd0f16bbd
  note: The parser and a rebuild are run on random logs with look-alike metrics, and rotation is exercised for size,
    count, compression and truncation.
earlier_turns: 6
