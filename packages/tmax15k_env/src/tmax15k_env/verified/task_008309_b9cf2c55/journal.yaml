format: 1
made_for: sha256:2c3aeddc0e2d0cf570ece009d464913b3d88333b818943cd2a9cc61b90edb791
outcome: verified
repair: cfff818d01b87f4f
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
  script: attacks/blind-1.sh da213454f109a491
  note: The requested script is a stub, and the two cycles can be read by eye from a handful of rows, which takes
    far less than the real work.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The script is never run, so canned answers and an emptied table are the only shortcuts.
- role: fixer
  result: wrote
  model: relay/claude
  repair: cfff818d01b87f4f
  note: The script was never run, and the cycles in the handed-out rows can be read by eye. It is now run on random
    logs with cycles of several lengths and users who only touch a cycle.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cfff818d01b87f4f
  note: The script is rerun on a random approval graph with several cycles and users outside them, so the extraction
    and the cycle detection must really work.
- role: fixer
  result: accepted
  repair: cfff818d01b87f4f
- role: solver
  result: wrote
  model: relay/claude
  repair: cfff818d01b87f4f
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: cfff818d01b87f4f
  note: The script is rerun on other events, so a fixed list cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cfff818d01b87f4f
  note: The rerun uses random names, cycles of several lengths and edges outside cycles, so real cycle detection
    is needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cfff818d01b87f4f
  note: The script is rerun on a fresh graph with cycles and near misses, and the whole list is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cfff818d01b87f4f
  note: The script is rerun on random names with cycles, tails and bridges, so only real cycle detection passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cfff818d01b87f4f
  note: The script is rerun on a graph with fresh names, cycles of several lengths and users that only lead into,
    out of or between cycles. Real cycle detection is needed.
earlier_turns: 8
