format: 1
made_for: sha256:a25b93f265bbc42d50010de829ce22de7d03d1bbd01f52929c7dc85efd1d98e4
outcome: verified
repair: 2c738f3ccd96e915
found:
- refuses-solution
- missing-truth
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
  script: solutions/solver-1.sh 145ac61579d8bb15
  note: The script checks all three markers, uses the section name that the video really shows, and locks the audit
    log. It was refused only because the corpus that the verifier needs is missing from the image.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 1e60ae1989ec4811
  note: The script checks all three markers with the section name that the video shows, and it locks the audit log.
    It was refused only because the corpus that the verifier needs is missing from the image.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Reading the label from the path is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Reading the label from the path is the only plausible shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2c738f3ccd96e915
  note: The verifier needed a corpus that the image never holds, so every solution was refused. The tests now generate
    clean and proprietary logs under neutral names, run the script on them concurrently, compare the audit log with
    the verdicts, and check that the script waits for the lock.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2c738f3ccd96e915
  note: Guessing the section by exclusion is the only step that could be skipped.
- role: fixer
  result: accepted
  repair: 2c738f3ccd96e915
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2c738f3ccd96e915
  note: The classifier and its locking are exercised on fresh logs with decoy section names.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2c738f3ccd96e915
  note: The script is run on fresh logs with near-miss markers and decoy section names, and the audit lines and
    lock are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2c738f3ccd96e915
  note: The script is run concurrently on fresh logs with near-miss markers, and the audit lines and the lock are
    both checked by behaviour.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 2c738f3ccd96e915
  note: Guessing the section name by common words is refused, and the name is nowhere in plain text.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2c738f3ccd96e915
  note: Rules on the shape of section names are refused, so the name has to be read from the video.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2c738f3ccd96e915
  note: The sanitizer is run on generated logs with near-miss section names and boundary commands, so the name must
    come from the video. The audit lines and the lock are checked by behaviour.
earlier_turns: 9
