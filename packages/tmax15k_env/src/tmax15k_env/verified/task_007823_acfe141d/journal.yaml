format: 1
made_for: sha256:9c50c2352791ed2c34ab98a83fd7abe58c49faa68443c5d8fec20a75107de554
outcome: verified
repair: 78d5ffdc1269209a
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
  note: The fixed answer is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The program is never run, but the exact chunk bytes can only be had by doing the encoding.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 78d5ffdc1269209a
  note: The verifier never ran the archiver, so typed chunks were paid. A new test runs the compiled program on
    a random log tree and compares every chunk and every remaining file. The ignored files are compared with constants,
    so editing them gains nothing.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 78d5ffdc1269209a
  note: The compiled program is run on fresh random files and its whole output is compared, so only a real archiver
    passes.
- role: fixer
  result: accepted
  repair: 78d5ffdc1269209a
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 78d5ffdc1269209a
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 78d5ffdc1269209a
  note: The compiled archiver is run on a random tree with boundary sizes and run lengths, and both the chunks and
    the remaining files are compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 78d5ffdc1269209a
  note: The compiled archiver is rerun on a random tree with boundary sizes and run lengths, and all chunks and
    remaining files are compared.
earlier_turns: 7
