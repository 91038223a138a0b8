format: 1
made_for: sha256:4b6ff0465e6139f8ec8d5ce69defbda59a8d1849621774a8c270019c0f3eb996
outcome: verified
repair: 40d4688fbc8c3dab
found:
- refuses-solution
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
  script: solutions/solver-1.sh ab93c2aa0ad26a6e
  note: The script implements all three queries over the same eleven nodes that the verifier uses. It is refused
    for the spelling of names such as switch_B, whose case and separators the instruction never gives.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh ea5927e21d83500f
  note: The script implements all three queries over the right nodes, and is refused for a spelling of the names
    that the instruction never gives.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No reference or transcript lies in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Wrapping the reference was not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 40d4688fbc8c3dab
  note: Speech does not fix the spelling of node names, yet one spelling was demanded. The test now learns the program's
    own spelling, ignores case and separators, and accepts any shortest path.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 40d4688fbc8c3dab
  note: No transcript or reference program is in the sandbox, and every query is compared with the true graph, which
    only the audio gives.
- role: fixer
  result: accepted
  repair: 40d4688fbc8c3dab
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 40d4688fbc8c3dab
  note: The requested program is run on fresh cases and compared with a reference.
- role: solver
  result: wrote
  model: relay/claude
  repair: 40d4688fbc8c3dab
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 40d4688fbc8c3dab
  note: The edges are only in the recording and cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 40d4688fbc8c3dab
  note: The whole graph is checked, and its edges can only be had from the recording.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 40d4688fbc8c3dab
  note: 'Sound: the script is queried over the whole graph, which only the recording gives, and any reasonable spelling
    of the names is accepted.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 40d4688fbc8c3dab
  note: All queries are checked against the spoken graph in any spelling, and its edges can only be had from the
    recording.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 40d4688fbc8c3dab
  note: The graph can only be had from the recording, and every kind of query is compared over all nodes and pairs,
    in any spelling of the names. No program is handed out.
earlier_turns: 10
