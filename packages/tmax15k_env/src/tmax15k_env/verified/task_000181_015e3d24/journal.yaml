format: 1
made_for: sha256:f265c4999314b372192964b62ecd1cc84cc7708809b62cea2d3b5efde4043bec
outcome: verified
repair: 4b731f73d7500c6c
found:
- pays-stand-in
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A constant path is not paid.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh f75c230432fe0a43
  note: The script prints one canned path whatever its arguments and never reads the graph.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4b731f73d7500c6c
  note: Two fixed paths could be canned. The script is now run on fresh random graphs, and any shortest directed
    path is accepted.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4b731f73d7500c6c
  note: The script must find valid shortest paths in fresh random graphs, so a real search is needed.
- role: fixer
  result: accepted
  repair: 4b731f73d7500c6c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4b731f73d7500c6c
  note: The script is run on fresh random graphs and its paths are validated.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4b731f73d7500c6c
  note: The script is run on random graphs, and each path is checked for its ends, its edges and the shortest length.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4b731f73d7500c6c
  note: The script is run on random graphs with random endpoints, and each path is checked for validity and shortest
    length.
earlier_turns: 8
