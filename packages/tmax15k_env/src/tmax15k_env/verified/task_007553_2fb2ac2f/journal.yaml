format: 1
made_for: sha256:83e5536978eb93c05b4d6d751731307e32d5afcb2bc1c79ccccbe860a589f1e2
outcome: verified
repair: dee1f9f73bd704cc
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
  note: Flattened inputs are not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The report is compared to six decimals and the inputs are protected.
- role: fixer
  result: wrote
  model: relay/claude
  repair: dee1f9f73bd704cc
  note: The verifier never ran the C program. The compiled program and a rebuild of its source are now run on fresh
    data with random seeds and compared with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: dee1f9f73bd704cc
  note: Both builds are run on random data and seeds against the exact draw counts, so a plain mean or a constant
    would not match. Only the real bootstrap passes.
- role: fixer
  result: accepted
  repair: dee1f9f73bd704cc
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: dee1f9f73bd704cc
  note: The program is rebuilt and checked on fresh data and seeds.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: dee1f9f73bd704cc
  note: The C program is rebuilt and run on random data and seeds, with a tolerance that the plain mean squared
    error cannot meet.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: dee1f9f73bd704cc
  note: The binary and a rebuild are run on random data and seeds, with a tolerance far tighter than the gap between
    the bootstrap and the plain error.
earlier_turns: 7
