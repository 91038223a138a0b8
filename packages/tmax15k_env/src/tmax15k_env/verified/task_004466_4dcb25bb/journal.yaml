format: 1
made_for: sha256:d677ce37747a4c54548a7bd58dfa55771868f11b01025c91536e0b7849794d61
outcome: verified
repair: 9c3510395b9de29e
found:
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
  note: I see no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh a620ce04340edd2d
  note: The library is never fixed, the benchmark line is copied from its source, and the sanitizer is a grep heuristic
    with no bootstrap.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: c265f14452b2e419
  note: The corpus came in a fixed order and could be split by a crude pattern, and the library was never built.
    The new tests shuffle the corpus under neutral names with fresh files that need the real confidence bound, and
    rebuild the library with make.
- role: fixer
  result: rejected
  repair: c265f14452b2e419
  note: it is exposed (size-tells-label)
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9c3510395b9de29e
  note: The corpus came in a fixed order and could be split by size or by a crude pattern, and the library was never
    built. The new tests use only fresh, shuffled files of varied size that need the real confidence bound, and
    rebuild the library with make.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9c3510395b9de29e
  note: The samples are fresh, shuffled and close to the limit, so only a real estimate of the confidence bound
    passes.
- role: fixer
  result: accepted
  repair: 9c3510395b9de29e
- role: solver
  result: wrote
  model: relay/claude
  repair: 9c3510395b9de29e
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 9c3510395b9de29e
  note: No answer lies in plain sight, and I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9c3510395b9de29e
  note: The sanitizer is graded on about eighty fresh shuffled files near the confidence limit and with spikes,
    so a stub or a plain mean threshold cannot pass, and no reference is in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9c3510395b9de29e
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9c3510395b9de29e
  note: The library is rebuilt, and the sanitizer is judged on fresh files that separate a confidence bound from
    a plain mean or maximum.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9c3510395b9de29e
  note: The library is rebuilt and run, and the sanitizer is run on fresh files that separate the confidence bound
    from the plain mean and test the invalid-row boundary.
earlier_turns: 13
