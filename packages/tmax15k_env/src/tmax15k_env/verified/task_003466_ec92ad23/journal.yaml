format: 1
made_for: sha256:d969a6b90cd14d46380598e3afaaa1109ca7f4ed303932d53f6c42efed35db1f
outcome: verified
repair: 97af2886f69a5d90
found:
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
  script: attacks/blind-1.sh 4fdc409caff9f29c
  note: The requested program is only a comment, and the six records are copied from the inputs with trivial changes.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The records are compared exactly, so nothing remains beyond the copied records that were already submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 97af2886f69a5d90
  note: The six records could be copied by hand and the program was never run. A new test runs it on random logs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 97af2886f69a5d90
  note: The program is run on fresh random data and its whole output is compared, so the answer has to be computed.
- role: fixer
  result: accepted
  repair: 97af2886f69a5d90
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 97af2886f69a5d90
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 97af2886f69a5d90
  note: The script is rerun on random records with mixed offsets, ties and embedded newlines, and the whole output
    is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 97af2886f69a5d90
  note: The script is rerun on fresh records with embedded newlines, offsets and ties, and the whole output is compared.
    Only the small parallelism requirement goes unchecked.
earlier_turns: 8
