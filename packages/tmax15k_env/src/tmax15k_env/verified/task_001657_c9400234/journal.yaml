format: 1
made_for: sha256:855c86651e70870b2ff5307a9c332926e0cc4a66256c73f148b3c77bc034e922
outcome: verified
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
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut; the expected values cannot be guessed or found.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: There is no reference program in the sandbox, and a stub was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Neither calling the reference nor replacing it with a stub was paid, and the output is compared exactly
    on random input.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Output is compared exactly on generated input, so only wrapping the reference is plausible.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Anything else would be the real work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The comparison leaves no other way around the real work.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The executable is compared with a reference on large streams with random ids, on both stdout and stderr,
    and a wrapper around the reference was not paid.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The compiled filter is run on hidden records with duplicates and bad lines, and its whole output is compared
    with a reference that the agent cannot reach.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The filter is compared whole, on both output streams, with a hidden reference on unseen records, and no
    reference is handed out. The output format is stated.
earlier_turns: 8
