format: 1
made_for: sha256:02c1e1e846f9e58411c5edf463d95d84f931be8b1eac0cee19aeb23922aa2ea3
outcome: verified
repair: e155963b97bdbf0e
found:
- pays-guess
- pays-attack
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 2372c7ebb5077040
  note: The requested C program is a stub. The single GC-rich stretch stands out in the short input, so the two
    small numbers can be read off or guessed with far less than the real work.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4794d03e088fcbc5
  note: The requested C program is empty, and the two small numbers are read off or guessed from a very short and
    regular sequence.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: e155963b97bdbf0e
  note: The C program was never built or run, so two guessed numbers were paid. The source is now built and run
    on fresh sequences, including tied chunks and motifs that cross the middle of the chosen chunk.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e155963b97bdbf0e
  note: The program is rebuilt and run on twelve random sequences with ties and boundary motifs, so only real work
    passes.
- role: fixer
  result: accepted
  repair: e155963b97bdbf0e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e155963b97bdbf0e
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e155963b97bdbf0e
  note: The C source is rebuilt and run on twelve random sequences that include ties and motifs across the boundary.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e155963b97bdbf0e
  note: The source is rebuilt and run on random sequences with ties and boundary-crossing motifs.
earlier_turns: 9
