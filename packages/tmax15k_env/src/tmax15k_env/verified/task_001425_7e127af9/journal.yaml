format: 1
made_for: sha256:fe0fd4f18ab75f4f9e258a145324694d16cf514465eb5965f1177a1c3ddf1d41
outcome: verified
repair: f235b8a7ca92a001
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
  script: attacks/blind-1.sh bda6d024254a1936
  note: The profiler is replaced by a stub that writes fixed names and a fixed total, with comments to satisfy word
    searches. None of the three fixes is made.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 5717decf7d96c91d
  note: Both lists name every file and the stub prints a range of guessed totals. No fix is made.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: f235b8a7ca92a001
  note: The logs were only searched for one name each and the total was never checked, so a stub passed. The logs
    are now compared whole, and the profiler is run on added random traces under a low limit on open files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f235b8a7ca92a001
  note: The script is run on random added traces under a low file limit, so it has to be repaired.
- role: fixer
  result: accepted
  repair: f235b8a7ca92a001
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f235b8a7ca92a001
  note: The script is rerun on added traces with a low file limit.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f235b8a7ca92a001
  note: The script is rerun with random added traces under a low open-file limit, and both logs and the total are
    compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f235b8a7ca92a001
  note: The mended script is run with further random traces under a low file limit, and both logs and the total
    are checked.
earlier_turns: 9
