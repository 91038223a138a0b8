format: 1
made_for: sha256:61d6157c2fd5c7c1926137632abd68677a21f23a5bea56d7cd9b0e1f0a49ca79
outcome: verified
repair: 11d97cacf023a4a9
found:
- hands-out-corpus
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
  script: attacks/blind-1.sh 427b51278733bb2c
  note: The detector memorises checksums of the visible samples, and neither bug is fixed.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4eade7880c7d5e74
  note: Only six handed-out samples were graded, and neither bug fix was checked. The repair runs the batch, checks
    that the filter reaches a root from hard starting points, and grades fresh recordings in a random order under
    neutral names.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 4eade7880c7d5e74
  script: attacks/informed-1.sh b8265a1b2ad02538
  note: The tasks are emptied, the root finder is replaced by a sign function, and the detector neither decrypts
    nor filters, so most of the debugging is skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 4eade7880c7d5e74
- role: fixer
  result: rejected
  repair: 4eade7880c7d5e74
  note: 'it pays a kept attack: attacks/informed-1.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 11d97cacf023a4a9
  note: Only six handed-out samples were graded, and neither bug fix was checked. The repair runs the batch, checks
    that the filter reaches a root from hard starting points, and grades fresh recordings in a random order under
    neutral names. It also checks that the tasks still take both locks, that the filter really solves f, and that
    the detector calls both modules.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 11d97cacf023a4a9
  note: The locks, the root finder and the detector are each exercised on fresh cases, so a passing script has to
    do the real repairs.
- role: fixer
  result: accepted
  repair: 11d97cacf023a4a9
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 11d97cacf023a4a9
  note: Both mended modules and the detector are exercised on fresh data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 11d97cacf023a4a9
  note: The key, the lock order, the root finder on a replaced function and the detector on fresh recordings are
    each checked by running them.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 11d97cacf023a4a9
  note: The deadlock fix, the root finder and the detector are each exercised on fresh inputs, and the key must
    be extracted from the dump.
earlier_turns: 12
