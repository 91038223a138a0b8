format: 1
made_for: sha256:28dc866e9f8daa9818389aa5cb0db34df9bb87d7617b7461d0caad48b84a965b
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The pack could be faked, but the exact dictionary and anomaly count need the main work.
