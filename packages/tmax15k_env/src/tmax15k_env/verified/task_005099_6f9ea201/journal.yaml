format: 1
made_for: sha256:e7d06ecbde223473cf81fd071fe5a8a319a58ca333fdea0aed716401d5c7a4aa
outcome: verified
repair: 38424d7f63ce5976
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
earlier_turns: 9
