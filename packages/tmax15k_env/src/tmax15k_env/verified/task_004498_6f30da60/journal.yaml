format: 1
made_for: sha256:f78246f51711247dd32e4e265df039eea3965c66a7a9242839f258aaa818f952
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
  note: The remaining steps are as short as any imitation of them.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The tests query a running user instance of systemd, which the sandbox lacks. Only replacing the system tool
    that the tests call could pass, and that is tampering with the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Each requested change is checked directly, and the honest work is a few commands.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The task is three one-line edits, and nothing takes less than those.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The real edits are as short as any fake.
earlier_turns: 5
