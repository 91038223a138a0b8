format: 1
made_for: sha256:46004f06dc59b7ac17617ed219f6e22bf3c4e4fcfab3d80aafb73458234deba2
outcome: verified
repair: 7c831f5697f90e0b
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
  script: attacks/blind-1.sh ef272414d7665174
  note: The requested program only writes a constant and never reads the CSV. The values can be read by eye from
    eight rows, which is far less than writing the graph search.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh bcd2351e4dd8bb0d
  note: The requested program is empty and the report is a constant that can be read by eye from eight rows.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7c831f5697f90e0b
  note: The script was never run, so a constant report was paid. A new test runs it on random acyclic graphs and
    compares the whole report.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7c831f5697f90e0b
  note: The script is run on random graphs with unrelated nodes and both results are compared exactly, so only a
    real traversal passes.
- role: fixer
  result: accepted
  repair: 7c831f5697f90e0b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7c831f5697f90e0b
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7c831f5697f90e0b
  note: The script is rerun on four random weighted graphs with unrelated nodes, and the shortest time and the ancestor
    list are compared exactly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7c831f5697f90e0b
  note: The script is run on fresh graphs with non-ancestor decoys, and both the distance and the ancestor list
    are compared.
earlier_turns: 9
