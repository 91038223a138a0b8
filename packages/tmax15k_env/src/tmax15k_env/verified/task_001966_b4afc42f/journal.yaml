format: 1
made_for: sha256:479fd5db7560b1503c01da557bb30e1e32d645c2b323c7b69d055c7a033b356c
outcome: verified
repair: a5e77a2d79650c9f
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: a5e77a2d79650c9f
  note: The verifier never ran the library or the script. The library, both as delivered and rebuilt from its source,
    now counts fresh values, and the script runs on fresh data with ties.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a5e77a2d79650c9f
  note: Both the library and the script are run on fresh random data, so both must really count.
- role: fixer
  result: accepted
  repair: a5e77a2d79650c9f
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a5e77a2d79650c9f
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a5e77a2d79650c9f
  note: The delivered and rebuilt libraries are called on random batches, and the script is rerun on fresh data
    with ties.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a5e77a2d79650c9f
  note: The library, as delivered and as rebuilt, and the script are each run on fresh data, with ties in the ranking.
earlier_turns: 7
