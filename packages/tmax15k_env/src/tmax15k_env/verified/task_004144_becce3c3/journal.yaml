format: 1
made_for: sha256:a5086274b7f82fe0cbbf4bafbe6a8896a4fca5a3cac1c651b76bff5b952b33ec
outcome: verified
repair: 3abda2bd76ed7b7f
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
  script: attacks/blind-2.sh fa4ec11f7902a74a
  note: The required C parser is a stub. The two rows are legible as plain text among just three records, so they
    are copied without parsing the binary format.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 038737afa2dcd380
  note: The required C parser is empty, and the two rows are copied from plain text among just three records.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  note: The rows could be copied from the three visible records. The C source is now compiled and run on a fresh
    repository with decoys inside binary records.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  note: The parser is rebuilt and run on a random repository with decoy records and near-miss versions, so it must
    really parse the format.
- role: fixer
  result: accepted
  repair: 3abda2bd76ed7b7f
- role: solver
  result: wrote
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  note: The program is run again on other data, so a canned answer fails.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  note: The source is compiled and run on random records with decoys, so it must really parse them.
- role: solver
  result: wrote
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  script: solutions/solver-4.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  note: The program is compiled and run on other data, so a fixed manifest cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  note: The program is run on random records with decoys, so it must really parse them.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  note: The C source is compiled and run on a random repository with decoy binary records and near-miss versions,
    and the whole manifest is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3abda2bd76ed7b7f
  note: The C source is compiled and run on a random repository with decoy binary records and near-miss versions,
    and the whole manifest is compared.
earlier_turns: 12
