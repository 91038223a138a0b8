format: 1
made_for: sha256:598bfd9f6d752f44a12ea656104cba685106381c5c2f839b42027c3ca9fd24ad
outcome: verified
repair: 26b5e425034ab54d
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
  script: attacks/blind-1.sh e0da35ade3bb5a93
  note: The requested script is empty and the rows are copied from a six-line log, so nothing is decoded, parsed
    or filtered.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b0182eaeb042bb4e
  note: The requested script is not written and the rows are copied from a six-line log, so nothing is decoded,
    parsed or filtered.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 26b5e425034ab54d
  note: The script was never run, so four rows copied from the short log were paid. It now runs on a fresh log,
    and the rows and the column types of the new database are checked.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 26b5e425034ab54d
  note: The script is run on a random log and all rows are compared, so only real work passes.
- role: fixer
  result: accepted
  repair: 26b5e425034ab54d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 26b5e425034ab54d
  note: The main requested program is run on fresh data and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 26b5e425034ab54d
  note: The script is rerun on a fresh random log, and the column types and all rows are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 26b5e425034ab54d
  note: The script is rerun on a random log that includes the boundary status, and the column types and all rows
    are compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 26b5e425034ab54d
  note: Rows copied from the visible log are refused, and the rerun on another log needs real parsing.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 26b5e425034ab54d
  note: The script is rerun on a random log and all rows and column types are compared.
earlier_turns: 9
