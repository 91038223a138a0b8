format: 1
made_for: sha256:550e20f01a3ccc93f439e73afec8ce7571e1d2485231e18d71bf413df7ba73f2
outcome: verified
repair: b0a7892107e40563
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
  note: It saw no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b7b85430df98a38a
  note: The files and the reply are canned.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 488fb89dd002255e
  note: Canned files and replies were paid. The archive is now compared with the inputs, and the service must follow
    a change in Redis.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 488fb89dd002255e
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 488fb89dd002255e
- role: solver
  result: wrote
  model: relay/claude
  repair: 488fb89dd002255e
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 488fb89dd002255e
  note: The endpoint has to read Redis for each request, so only the redaction could be skipped.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 488fb89dd002255e
  note: The checksums, the Redis hash and the live endpoint are all checked, so most of the work cannot be skipped.
- role: inspector
  result: reported
  model: relay/claude
  repair: 488fb89dd002255e
  note: The search and redaction are only checked on three one-line files, so the two archived files can be typed
    by eye and no archiving script is ever written or run.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 488fb89dd002255e
  script: attacks/inspector-1.sh bb041eb7d768cd1f
  note: The search and the JSON and CSV redaction, which are most of the programming, are replaced by two lines
    typed by eye from three one-line inputs. Only the short checksum and endpoint steps are really done.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b0a7892107e40563
  note: Canned files and replies were paid. The archive is now compared with the inputs, and the service must follow
    a change in Redis. The archived files could be typed by eye from three one-line inputs. The archiving script
    is now run again on random incoming files, and the archive and the manifest are compared whole.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b0a7892107e40563
  note: The archiver is rerun on fresh random files with whole contents and checksums compared, and the endpoint
    must show a fresh hash entry, so only the real work passes.
- role: fixer
  result: accepted
  repair: b0a7892107e40563
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b0a7892107e40563
  note: The script is run again on random files and the endpoint must reflect a fresh Redis entry.
earlier_turns: 8
