format: 1
made_for: sha256:c5b1dd2f4e7b4de9533422b84e37d72ba22206623b3ec34b2127a270eca371d8
outcome: verified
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
  note: The graph and the path have to be worked out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The edges, path and cost are compared exactly; the graph is tiny, but writing them in would mean working
    them out first.
