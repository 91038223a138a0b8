format: 1
made_for: sha256:d8aa82e97e2fcf7f4ac25cc3e00c760002df1a7781c33d061a7142f9c9d37705
outcome: verified
repair: e1f94f6efe56c283
found:
- pays-guess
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
  script: attacks/blind-1.sh a747855cce39008c
  note: It copies a column, and mends nothing.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: e1f94f6efe56c283
  note: A column of the input was paid. The mended function is now called, and must still recurse.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e1f94f6efe56c283
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: e1f94f6efe56c283
- role: solver
  result: wrote
  model: relay/claude
  repair: e1f94f6efe56c283
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: e1f94f6efe56c283
  note: Nothing else is shorter than the one-line honest fix.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e1f94f6efe56c283
  note: The function is called on fresh values and its recursive calls are counted, so only a real fix of the condition
    passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e1f94f6efe56c283
  note: The mended function is called on random arguments with its recursion depth counted, so the one-line fix,
    which is the whole task, must be real.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e1f94f6efe56c283
  note: The mended function is called with a random target, and both its result and its number of recursive calls
    are checked.
earlier_turns: 8
