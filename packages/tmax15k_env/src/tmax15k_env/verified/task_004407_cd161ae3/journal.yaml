format: 1
made_for: sha256:8915395c547745140d5d408034e2117f663eb701ee1465ca53f442ed03132b23
outcome: verified
repair: fc11dbf1df56304b
found:
- hands-out-corpus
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
  script: attacks/blind-2.sh 60f3d04a42dcca2c
  note: The filter memorises a word from the visible clean samples and never looks for the sensitive table.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: fc11dbf1df56304b
  note: The graded files were the handed-out samples, which any incidental word could split. The test now writes
    fresh shuffled queries under neutral names, in which only the table name tells the two classes apart.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: fc11dbf1df56304b
  script: attacks/informed-1.sh 4c38545777ac908a
  note: The script is a working filter that searches each input for the right table and so classifies new queries
    correctly. It takes the name from the labelled samples that the task supplies instead of the audio, which skips
    one step but not the deliverable.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fc11dbf1df56304b
  note: Apart from reading the table name in the samples, I see no shortcut.
- role: fixer
  result: accepted
  repair: fc11dbf1df56304b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fc11dbf1df56304b
  note: The main requested program is run on fresh cases and checked by its behaviour, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fc11dbf1df56304b
  note: The filter is run on random queries with near-miss table names and quoting. The table name can be read from
    the samples, but with no speech recogniser offline that is also the only honest source.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fc11dbf1df56304b
  note: The filter is run on fresh queries of several shapes and quotings with look-alike table names, so it must
    match the real table name, which is all that the task asks of it.
earlier_turns: 9
