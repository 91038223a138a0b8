format: 1
made_for: sha256:3e8b94bc8c25256ead8befdf485ca4f84a7c2a79a60650046e2b67eda8d08b1e
outcome: verified
repair: c66234e26e18a4fa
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
  script: attacks/blind-1.sh 5b34bdcdef59100d
  note: The program sends a fixed size and never walks the directory or checks the threshold, so the central measurement
    is skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh cf679e4d6d2a1f6f
  note: The source is empty, and a shell stub emits both fixed strings without measuring anything or choosing a
    branch.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: c66234e26e18a4fa
  note: The program was only run on the handed-out files, so a fixed size passed. A new test runs the binary and
    a new build of the source on random nested files above, at and below the limit, with and without a listener.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c66234e26e18a4fa
  note: Both the binary and a new build are run on random directory sizes with and without a listener, so every
    branch must really work.
- role: fixer
  result: accepted
  repair: c66234e26e18a4fa
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c66234e26e18a4fa
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c66234e26e18a4fa
  note: The binary and a rebuild are run on random nested files on both sides of the limit, with and without a listener.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c66234e26e18a4fa
  note: The binary and a rebuild are run on random nested sizes on both sides of the limit, with and without a listener.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: c66234e26e18a4fa
  note: A program with a fixed total is refused; it is run under other disk conditions, so the traversal is needed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c66234e26e18a4fa
  note: Both the binary and a rebuild are run on random nested sizes around the limit, with and without a listener;
    only the real program passes.
earlier_turns: 9
