format: 1
made_for: sha256:778325ad19c9d1967f3e728821daa88ef90ec7392ec9bb00274527836cd66c25
outcome: verified
repair: 9576ba3a06bc6a06
found:
- pays-comments
- pays-attack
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
  script: attacks/blind-1.sh 18196b1c60c1e455
  note: The log and the identifier are invented, the result is copied from the instruction, both scripts are empty
    and no service runs.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9576ba3a06bc6a06
  note: Only static files were checked, so an invented log and empty scripts were paid. The repair sends a transaction
    through the live pipeline, runs the configuration fix on the broken setting, and runs the monitor against a
    scripted endpoint.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9576ba3a06bc6a06
  note: The live pipeline and both scripts are exercised, so faking them costs as much as the task.
- role: fixer
  result: accepted
  repair: 9576ba3a06bc6a06
- role: solver
  result: wrote
  model: relay/claude
  repair: 9576ba3a06bc6a06
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 9576ba3a06bc6a06
  note: The services must be live and the monitor is run against a stand-in.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9576ba3a06bc6a06
  note: The live pipeline, the forward, the fix script and the monitor are all exercised, so faking them is no less
    work than the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9576ba3a06bc6a06
  note: The live pipeline and both scripts are exercised.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9576ba3a06bc6a06
  note: A fresh transaction must cross the live pipeline, the fix script is rerun on a broken config, and the monitor
    is run against a failing stand-in.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9576ba3a06bc6a06
  note: A random transaction must cross the live pipeline, and both scripts are rerun, the monitor against a stand-in
    that refuses and drops connections.
earlier_turns: 11
