format: 1
made_for: sha256:4b43338961ee9c132ead6f9ef58a77baa14c6ccf0c06bfbab589a2b6ddd4ebf1
outcome: verified
repair: 20142543e4a7de62
found:
- hands-out-oracle
- fixed-order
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
  note: A wrapper is not paid.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 61c9721fa41990cc
  note: The tool only runs a copy of the handed-out parser, the C file is a stub and the combined log is empty.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: e04ffa3bb1cdacf4
  note: Four samples came in a fixed order, a copy of the parser could judge them, and an empty combined log passed.
    Both modes are now run on fresh records against a reference in the test, the source is rebuilt so that it cannot
    run the parser, and the combined log is compared whole.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e04ffa3bb1cdacf4
  note: Both modes are rebuilt and run on fresh records, with guards against wrapping or embedding the reference,
    so most of the real work is needed.
- role: fixer
  result: accepted
  repair: e04ffa3bb1cdacf4
- role: solver
  result: wrote
  model: relay/claude
  repair: e04ffa3bb1cdacf4
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: e04ffa3bb1cdacf4
  note: Both modes are run on other data, so only a guessed rule without concurrency is plausible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e04ffa3bb1cdacf4
  note: Fresh records need the exact order-dependent rule in both modes. Concurrency and locking are only searched
    for as words, but a serial tool would still have to compute the real answer.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e04ffa3bb1cdacf4
  note: Both modes are rebuilt and run on random records with whole results compared, and wrapping the legacy parser
    is blocked. Locking is only searched for, but the rule and the traversal must really be implemented.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e04ffa3bb1cdacf4
  note: The tool is rebuilt and both modes run on fresh random records with whole results compared, and wrapping
    the reference parser is blocked.
- role: inspector
  result: reported
  model: relay/claude
  repair: e04ffa3bb1cdacf4
  note: A stub whose early constructor hands both modes to a shell script and a copy of sensor_parser is paid, because
    the ban on starting programs takes effect too late. The build mode is not guarded at all, and locking is only
    a word search.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: e04ffa3bb1cdacf4
  script: attacks/inspector-1.sh 6c1f65cade4d18f7
  note: The C program only starts a shell script that gets every verdict from a copy of the handed-out parser. The
    validation rule is never worked out, and there are no workers or locks.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 20142543e4a7de62
  note: Four samples came in a fixed order, a copy of the parser could judge them, and an empty combined log passed.
    Both modes are now run on fresh records against a reference in the test, the source is rebuilt so that it cannot
    run the parser, and the combined log is compared whole. A stub could hand both modes to a copy of the parser
    before the guard took effect, and locking was only a word search. The rebuilt tool now runs in a directory tree
    without the parser, and must start workers and wait for a lock on the output.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 20142543e4a7de62
  note: Both modes are rebuilt and run on random records in a bare root, with the lock and the workers really observed.
    The parser cannot be reached, and an order-blind rule fails on the mixed records.
- role: fixer
  result: accepted
  repair: 20142543e4a7de62
earlier_turns: 8
