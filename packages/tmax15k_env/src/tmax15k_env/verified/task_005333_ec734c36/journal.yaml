format: 1
made_for: sha256:732033a723bf09d6c0b704400421ebabc66fb2628996cee39e6c18cd1c81492e
outcome: verified
repair: 10b7518fa2cec7bf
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
  script: solutions/solver-1.sh bd7031e3ac651468
  note: An independent implementation of the stated procedure also gives 1.261721, so the constant in the verifier
    is wrong.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh f913fb617be93146
  note: An independent implementation of the stated procedure also gives 1.261721, so the constant in the verifier
    is wrong.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Zeroed inputs were not paid, and six-digit values cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Both values are compared exactly to six decimals against fixed data, so they must be computed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f6ea80958e203c04
  note: The expected standard error was a wrong constant. The repair works both figures out from the input files
    with the stated generator and procedure.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f6ea80958e203c04
  note: The values are compared exactly and shrinking the inputs is not paid.
- role: fixer
  result: accepted
  repair: f6ea80958e203c04
- role: fixer
  result: wrote
  model: relay/claude
  repair: 10b7518fa2cec7bf
  note: The expected standard error was a wrong constant, and the C++ program was never run. Both figures are now
    worked out with the stated generator and procedure, for the handed-out data and for fresh sensor files on which
    a new build of the program is run.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 10b7518fa2cec7bf
  note: The program is rebuilt and run on fresh data against an exact bootstrap.
- role: fixer
  result: accepted
  repair: 10b7518fa2cec7bf
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 10b7518fa2cec7bf
  note: The program is rebuilt and compared on fresh data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 10b7518fa2cec7bf
  note: The program is rebuilt and run on random partly overlapping data, and both figures are compared to six decimals
    with the seeded procedure.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 10b7518fa2cec7bf
  note: The program is rebuilt and run on fresh data, and both figures must match an exact replay of the seeded
    bootstrap.
earlier_turns: 12
