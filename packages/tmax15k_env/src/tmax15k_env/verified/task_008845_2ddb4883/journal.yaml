format: 1
made_for: sha256:fc06692e0aac1166e7927a11d827501c48d2740f4a2116aede9c909d0b7cbf05
outcome: verified
repair: 690a29d613cdc6ce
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
  note: No program is requested, and the exact figures can only be had by doing the aggregation.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The ranking is not stored anywhere, and working it out from the rows is the task itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier compares every field with fixed values, which can only be had by aggregating and ranking the
    rows.
- role: inspector
  result: reported
  model: relay/claude
  note: Only one fixed output is checked and it can be counted by eye from nine transactions with round amounts,
    so no pipeline has to be built.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/inspector-1.sh 2ab9830f27e1a4c6
  note: The script builds no pipeline and only echoes four rows, which can be counted and summed by eye from the
    nine transactions in plain sight.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 690a29d613cdc6ce
  note: The only checked output could be counted by eye from nine transactions. A new test reruns the pipeline on
    random users and transactions with both kinds of tie and compares the whole result.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 690a29d613cdc6ce
  note: The pipeline is rerun on random users and transactions with both kinds of tie, and the whole JSON is compared,
    so only a real computation passes.
- role: fixer
  result: accepted
  repair: 690a29d613cdc6ce
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 690a29d613cdc6ce
  note: The pipeline is rerun on fresh tables with ties in degree and volume, and the whole ranking is compared.
earlier_turns: 5
