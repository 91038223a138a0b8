format: 1
made_for: sha256:7275030d3ca29a635d00d7be5bef77ab9936626735ce5bf18e2565d6d73333d0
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
  note: The hashes cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The programs are never run, but the output must hold exact hashes that can only be had by computing them.
