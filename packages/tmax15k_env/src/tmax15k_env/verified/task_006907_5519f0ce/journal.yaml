format: 1
made_for: sha256:af7fed414d4456c7bd29043d315fa9a5af499a1df62c518e8f1ca24c20ab09fb
outcome: verified
repair: 43864d35a81c7d98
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The outputs are compared exactly with fixed values that must be computed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 43864d35a81c7d98
  note: The verifier never ran the pipeline, so a hand-written summary was paid. It now runs on fresh sales files
    that include values at the threshold.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 43864d35a81c7d98
  note: The pipeline is run on random data in all three formats and the totals are compared exactly, so only a real
    implementation passes.
- role: fixer
  result: accepted
  repair: 43864d35a81c7d98
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 43864d35a81c7d98
  note: The script is run on random tables and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 43864d35a81c7d98
  note: The pipeline is rerun on random files in all three formats with boundary amounts, and the whole summary
    is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 43864d35a81c7d98
  note: The pipeline is rerun on random sales in all three formats, including threshold values, and the whole summary
    is compared.
earlier_turns: 7
