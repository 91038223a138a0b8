format: 1
made_for: sha256:10ef6f27e6b02551438917ed5443c3badf8a1f07dbddca3b5e2cf81cabc7ed9d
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
  note: The counts cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The counts cannot be guessed.
