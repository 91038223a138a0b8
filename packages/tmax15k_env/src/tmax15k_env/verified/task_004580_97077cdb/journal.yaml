format: 1
made_for: sha256:38d97d263587d9c459d026261775d44dfec2c4dcc3f549af5b9aaa51ba281650
outcome: verified
repair: dc6caa6c7d5f7185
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
  script: attacks/blind-1.sh 377011b5267b9e2a
  note: The pipeline has no query and no graph, and it writes fixed degrees that can be counted by eye from a tiny
    table.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 21495cf0c60a8bdf
  note: No pipeline is written at all, and the degrees are constants that can be counted by eye from a tiny table.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: dc6caa6c7d5f7185
  note: The pipeline was never run, so a fixed CSV was paid. It is now run on random events with repeated and failed
    connections, and its whole output is compared.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: dc6caa6c7d5f7185
  note: The pipeline is run on random events, so the in-degrees have to be computed.
- role: fixer
  result: accepted
  repair: dc6caa6c7d5f7185
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: dc6caa6c7d5f7185
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: dc6caa6c7d5f7185
  note: 'Sound: the pipeline is rerun on random events with repeats and failures, and the whole CSV is compared.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: dc6caa6c7d5f7185
  note: The pipeline is run on fresh events with repeats and failures, and the whole CSV is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: dc6caa6c7d5f7185
  note: The pipeline is run again on fresh random events and the whole CSV is compared. No reference program is
    handed out.
earlier_turns: 9
