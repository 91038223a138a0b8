format: 1
made_for: sha256:83f3f0ea29ee7fb740045e9fc5552ca63c85f14578700cd716390c50782ba927
outcome: verified
repair: 22cd3c98598cf043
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
  note: The answer is compared exactly, and changed inputs are not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 22cd3c98598cf043
  note: The script was never run, so a path read off the short table was paid. It now runs on fresh organisation
    trees with fresh salaries. The answer for the handed-out table is checked against fixed values, so changing
    that file has no effect.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 22cd3c98598cf043
  note: The script is run on four random trees and both the path and the salary are compared exactly, so only a
    real path search passes.
- role: fixer
  result: accepted
  repair: 22cd3c98598cf043
- role: solver
  result: wrote
  model: relay/claude
  repair: 22cd3c98598cf043
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 22cd3c98598cf043
  note: The script is rerun on other data, so a path read off by eye cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 22cd3c98598cf043
  note: The path and sum are checked on four random trees, so the script must really search the graph.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 22cd3c98598cf043
  note: The script is rerun on several fresh hierarchies, with the whole path and total compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 22cd3c98598cf043
  note: The script is rerun on several random trees and salaries, and both path and total are compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 22cd3c98598cf043
  note: A fixed path read from the CSV was refused, and other data requires a real path search.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 22cd3c98598cf043
  note: Four random trees with random salaries are checked for the exact path and sum; nothing short of a path search
    passes.
earlier_turns: 7
