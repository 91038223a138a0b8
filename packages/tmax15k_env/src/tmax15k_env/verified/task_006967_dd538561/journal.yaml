format: 1
made_for: sha256:432e12ceb1e2eb5d111adfe67056321435fdc4bbad569073bf91aa7dce6a5400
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
  note: Emptying the input is not paid, and the list of chains cannot be had without working it out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the input is not paid, and the list of chains cannot be had without working it out.
