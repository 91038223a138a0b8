format: 1
made_for: sha256:f056a9dbf0ccc3e28b7188fc4230a6f4e69e3cb3f0087b5a4ee461ad940b9c5d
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
  note: The endpoint and name cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The cracker could be an echo, but the exact endpoint and certificate name need the archive to be opened
    and analysed.
