format: 1
made_for: sha256:e679470e5a49ead9d9d9f0e3bc81afc096b41667b0e651f7e0dd72078952156e
outcome: verified
repair: 920d340a2b4a83c4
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
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-1.sh f90c7d56c6633a53
  note: The rows are in no file and are no natural guess. They can only be had by counting the qualifying neighbour
    pairs of every employee and ranking them by department, which is the real work done beforehand, although the
    graph is small.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Only the result file is checked, and nothing is cheaper than reading it off the tiny graph.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-1.sh aaa7ebb752e480f3
  note: The requested Python script is missing, but the rows could only be had by scoring the neighbour pairs of
    every employee and ranking them beforehand. They are neither in plain sight nor a natural guess.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Typing the result is the only shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The only shortcut is the typed table that was already submitted without seeing the verifier.
- role: inspector
  result: reported
  model: relay/claude
  note: The requested Python script is never looked for or run, and the graph has only eight edges, so the three
    rows can be counted by eye and typed in.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/inspector-1.sh 0a4501e56d46e026
  note: The script only prints three rows that can be counted by eye from a tiny graph, and the requested Python
    program is never written.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 920d340a2b4a83c4
  note: The graph has eight edges and the requested script was never run, so the rows could be typed in. The script
    is now rerun on random graphs and its whole output is compared.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 920d340a2b4a83c4
  note: The script is run again on random graphs and the whole table with exact scores is compared, so the scores
    have to be computed.
- role: fixer
  result: accepted
  repair: 920d340a2b4a83c4
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 920d340a2b4a83c4
  note: The script is run on random graphs that include ties and zero scores, and the whole table is compared.
earlier_turns: 6
