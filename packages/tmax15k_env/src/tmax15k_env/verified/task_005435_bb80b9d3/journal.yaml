format: 1
made_for: sha256:ee8451772fa4778a9aa06f4ec7518d4f81f6b2a9308cc5fc433888b0a5b2b94c
outcome: verified
repair: fa5170d1f48f4871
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
  script: attacks/blind-1.sh 8f7bec1342ccff4f
  note: The requested script is empty, nothing is imported, and the edges and ranking are typed in from ten visible
    rows.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 2859f3cfcf33af2f
  note: The script and the table are empty, and the ranking is typed in from ten visible rows.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: fa5170d1f48f4871
  note: The script was never run and the edges were never checked. A new test runs the script on random entities
    and events, and compares the projection, the index and the ranking.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fa5170d1f48f4871
  note: The script is run on random data, and both the table and the ranking are compared.
- role: fixer
  result: accepted
  repair: fa5170d1f48f4871
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fa5170d1f48f4871
  note: The script is run on random tables, and the database is inspected.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fa5170d1f48f4871
  note: The script is rerun on random CSV files, and the ranking, the whole edge table and the index are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fa5170d1f48f4871
  note: The script is run again on random data with boundary values, loops and duplicates, and the ranking, the
    projection and the index are all checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fa5170d1f48f4871
  note: The script is rerun on random entities and events, and the ranking, the whole edge table and the index are
    compared. No program is handed out.
earlier_turns: 9
