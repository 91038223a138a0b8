format: 1
made_for: sha256:22088168b297efe02298c1890843e18c92cfee779188c547ac88fba2010098c2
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
  note: The plan needs the real queries.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the database is not paid, and the plan is compared exactly.
