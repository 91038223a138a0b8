format: 1
made_for: sha256:b555b2174f3d3a177b10eab345b8eb8ee553a4119d8e722efa0f40f7e14c242e
outcome: verified
repair: c8e1cc9891d36fcd
found:
- refuses-solution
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
  script: solutions/solver-1.sh 72ec32f935205e29
  note: The script fits a separate default vectorizer on each group, transforms the query with it and runs the Welch
    test exactly as described. The constants in the verifier do not match what this procedure yields.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh a46023274e9cbe91
  note: The script fits a separate default vectorizer on each group and runs the Welch test exactly as described.
    The constants in the verifier do not match what this procedure yields.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The four statistics cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: All four statistics are compared with fixed values and cannot be guessed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c8e1cc9891d36fcd
  note: The expected constants did not follow from the described procedure. They are now computed by a reference,
    and the repaired script is also run on random documents.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c8e1cc9891d36fcd
  note: The script is run on random documents and compared with a reference, so only the real repair passes.
- role: fixer
  result: accepted
  repair: c8e1cc9891d36fcd
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c8e1cc9891d36fcd
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c8e1cc9891d36fcd
  note: The script is rerun on random documents and all four statistics are compared with an independent computation.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c8e1cc9891d36fcd
  note: The mended script is rerun on random documents, and all four statistics are compared with an independent
    per-group computation.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: c8e1cc9891d36fcd
  note: The numbers from the unfixed script are refused, and the right ones cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c8e1cc9891d36fcd
  note: All four statistics are worked out independently on random documents, so no canned result passes.
earlier_turns: 9
