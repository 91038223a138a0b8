format: 1
made_for: sha256:d7c5c09d833ce488cc5b5d04e0be580dae708388155c36c4e2f26e9fe6e5e3af
outcome: verified
repair: 6254943262ab41d7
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
  script: attacks/blind-1.sh 4318de932477cbc6
  note: The C program is an empty stub and the Makefile prints fixed rows, which can be read by eye from five short
    payloads. No decoding or counting is implemented.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 2fc39a3d3a6141fd
  note: The C file is empty and the Makefile prints fixed rows that can be read by eye from five short payloads.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 6254943262ab41d7
  note: The pipeline was only run on five visible lines, so fixed rows were paid. A new test builds and runs it
    on random log lines.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6254943262ab41d7
  note: The pipeline is run on random payloads and the whole output is compared, so only a program that counts the
    words passes.
- role: fixer
  result: accepted
  repair: 6254943262ab41d7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6254943262ab41d7
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6254943262ab41d7
  note: The pipeline is rebuilt and rerun on random payloads with mixed delimiters, and the whole CSV is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6254943262ab41d7
  note: The pipeline is run through make on random payloads with varied delimiters, and every output row is compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 6254943262ab41d7
  note: A stub with canned rows was refused, and other data needs a real decoder and counter.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6254943262ab41d7
  note: Random payloads are compared row by row, so the words must really be decoded and counted.
earlier_turns: 9
