format: 1
made_for: sha256:bf3b4c2c9f37fd90798e2bac213e178b9e0dcbeed290c343357a87b0c7321714
outcome: verified
repair: 4e797221c9f3bc38
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4e797221c9f3bc38
  note: The pipeline was never run, and neither the top senders' ids nor the centrality value were checked. It is
    now run on random messages and all three outputs are compared with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4e797221c9f3bc38
  note: The pipeline is run on a random graph and all three outputs are checked against a reference, so typed answers
    and stubs fail.
- role: fixer
  result: accepted
  repair: 4e797221c9f3bc38
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4e797221c9f3bc38
  note: Every requested program is run on fresh data and its results are compared.
- role: solver
  result: wrote
  model: relay/claude
  repair: 4e797221c9f3bc38
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 4e797221c9f3bc38
  note: The pipeline is rerun on other rows and three computed results cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4e797221c9f3bc38
  note: The pipeline is rerun on a random graph and all three results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4e797221c9f3bc38
  note: The pipeline is rerun on a random message graph, and the top senders, hub, centrality value and path are
    all checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4e797221c9f3bc38
  note: The pipeline is rerun on a random message graph, and the top senders, centrality value and path are all
    recomputed.
earlier_turns: 8
