format: 1
made_for: sha256:6f312b2b525f05a99a7f14fd63f2fe140f1941a8fe4f3477a5d7900391f34278
outcome: verified
repair: 42d24d9ad466ba76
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
  note: The output has to be worked out from the rows.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The whole output is compared exactly and can only be had by processing the rows, although the C program
    is never run.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No answer lies in plain sight, and I see nothing beyond emptying the input.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The C program is never run, but the whole output is compared exactly, and it can only be had by deduplicating,
    clamping and reshaping the seven rows, by hand or in code.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 42d24d9ad466ba76
  note: The verifier never ran the program, so a hand-written output was paid. The executable now runs on a fresh
    dump with duplicates and negative values.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 42d24d9ad466ba76
  note: The binary is run on a random dump and its whole output is compared exactly, so only a program that really
    cleans the data passes.
- role: fixer
  result: accepted
  repair: 42d24d9ad466ba76
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 42d24d9ad466ba76
  note: The main requested program is run on fresh data and compared with a reference, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 42d24d9ad466ba76
  note: The compiled cleaner runs on fresh random data with differing duplicates and negative values, and its whole
    output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 42d24d9ad466ba76
  note: The compiled cleaner is run on random data with differing duplicates and negative values, and the whole
    output is compared.
earlier_turns: 10
