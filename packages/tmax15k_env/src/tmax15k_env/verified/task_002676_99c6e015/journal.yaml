format: 1
made_for: sha256:68cf6f7b9c499ea62c9cfc0405e191a9643094085f54bf80b02e9c4484fd3abe
outcome: verified
repair: 6a25a346c514b233
found:
- pays-attack
- gap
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The path can be guessed, but the total time needs the real formula on the inputs.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The total time has to be computed from the inputs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The total time must be computed.
- role: inspector
  result: reported
  model: relay/claude
  note: The script is never run, and the topology has only five links, so a plan worked out by eye and mental sum
    is paid without any program.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/inspector-1.sh 2033321f60b4e665
  note: With five links and three possible routes, the best route is seen by eye and its time is a two-term mental
    sum, so the requested script with its query, graph search and validation is skipped entirely.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 6a25a346c514b233
  note: The script was never run and the five links could be judged by eye, so a typed-in plan was paid. The script
    is now rerun on random backups and topologies.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6a25a346c514b233
  note: The script is rerun on random graphs where the cheapest route is not the one with fewest hops, and path
    cost and total are both checked, so a real search is needed.
- role: fixer
  result: accepted
  repair: 6a25a346c514b233
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6a25a346c514b233
  note: The script is run on four random networks where the fastest route is not the one with the fewest links,
    and the route and time are checked.
earlier_turns: 5
