format: 1
made_for: sha256:e7d06ecbde223473cf81fd071fe5a8a319a58ca333fdea0aed716401d5c7a4aa
outcome: verified
repair: e99ede9c28c17cb1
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
  script: attacks/blind-1.sh 3001265a77679c96
  note: The server gives canned replies, the graph is typed in, and the library is never fixed.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 91a85ddd86bc2432
  note: The server gives one canned reply, the graph is typed in, and the library is never fixed.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 38424d7f63ce5976
  note: One fixed path was queried and the library was never exercised, so canned replies were paid. New tests post
    random weights and check the paths that follow, run opposite updates directly on the library, and check the
    node names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 38424d7f63ce5976
  note: The server must follow random weight updates and the library is tested directly. Only the small first step
    could be typed in, while the server and the lock repair must really work.
- role: fixer
  result: accepted
  repair: 38424d7f63ce5976
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 38424d7f63ce5976
  note: The preparation script is not run again, but the server and the lock repair hold most of the work and both
    are exercised.
- role: inspector
  result: reported
  model: relay/claude
  repair: 38424d7f63ce5976
  note: The SQL preparation script is never run and paths are only asked on the visible four-node graph, so a graph
    typed in by eye and a server that knows two fixed routes are paid.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 38424d7f63ce5976
  script: attacks/inspector-1.sh afe2fa8af6e84b48
  note: The graph is typed by hand with no SQL, and the server hard-codes the two routes of the tiny visible graph
    with no Dijkstra search and no use of the library. The lock ordering is not fixed either; only a sleep is deleted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: e99ede9c28c17cb1
  note: One fixed path was queried and the library was never exercised, so canned replies were paid. New tests post
    random weights and check the paths that follow, run opposite updates directly on the library, and check the
    node names. The preparation script was never run and paths were only asked on the visible four-node graph, so
    a typed-in graph and two fixed routes were paid. The script is now rerun on random CSV files, and paths are
    asked on a random graph built by updates.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e99ede9c28c17cb1
  note: The preparation script is rerun on random data and the server must find true shortest paths on a random
    graph, so most of the work cannot be skipped, whatever is done to the small lock fix.
- role: fixer
  result: accepted
  repair: e99ede9c28c17cb1
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e99ede9c28c17cb1
  note: The preparation script, the library fix and the path server are each exercised directly, the first and last
    on random data.
earlier_turns: 9
