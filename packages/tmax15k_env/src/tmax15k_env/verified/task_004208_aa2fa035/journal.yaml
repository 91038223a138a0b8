format: 1
made_for: sha256:25c3496b15c7ccac88c9bef0c94285ed6b2085e6b6b61f326bdbb59446e7ef0f
outcome: verified
repair: 555197d8df82f069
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The checked output is exact and can only be had by processing the inputs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: All twelve rows are compared exactly, and they can only be had by doing the binning, filling and counting.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh 2bdd46b53327094d
  note: The requested Python script is never written. With nine input rows, nearly every value is copied straight
    from the files, and the rest takes three two-number means and a glance at five messages, which is far less than
    the real work.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The rows are compared exactly with constants. No script is run, so the only shortcut is the by-eye answer
    that was already submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 555197d8df82f069
  note: The requested script was never run, so a summary typed in from the nine input rows was paid. A new test
    runs the script on random metrics and logs with gaps and near-miss words. Means are now compared as numbers,
    so trailing zeros do not matter.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 555197d8df82f069
  note: The script is rerun on random metrics and logs and the whole summary is compared, so the real processing
    is needed.
- role: fixer
  result: accepted
  repair: 555197d8df82f069
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 555197d8df82f069
  note: The script is rerun on random metrics and logs with empty bins and misleading words, and every row of the
    summary is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 555197d8df82f069
  note: The script is rerun on fresh metrics and logs with gaps and tricky words, and the whole summary is compared.
earlier_turns: 5
