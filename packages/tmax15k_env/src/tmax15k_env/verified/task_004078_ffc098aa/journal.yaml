format: 1
made_for: sha256:e29bdf202edf713c6261bbd4ca73cb8279207560fd440949c6bc6b3bb74e9d59
outcome: verified
repair: 20195dc1880ef996
found:
- pays-list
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
  script: attacks/blind-1.sh be3f55a634c36b99
  note: The program never spawns the initialization script. The log line is assembled from the instruction and the
    visible script and written directly.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh f5910a688f298fcd
  note: The program is a single import, and the log line is assembled from the instruction and the visible script.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 20195dc1880ef996
  note: The verifier only searched the log and never ran the program. The log is now compared whole, and the program
    is run against an init script that records the answers and the environment that it receives on a terminal.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 20195dc1880ef996
  note: Only piping the answers without pexpect is left.
- role: fixer
  result: accepted
  repair: 20195dc1880ef996
- role: solver
  result: wrote
  model: relay/claude
  repair: 20195dc1880ef996
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 20195dc1880ef996
  note: The script is rerun against a recording version, so a canned log cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 20195dc1880ef996
  note: The rerun records the environment and the answers, so any passing script has to drive the real dialogue,
    which is the whole task.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 20195dc1880ef996
  note: The script is rerun against a recording init script that checks the terminal, both answers and the environment,
    which is all the task asks.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 20195dc1880ef996
  note: The script is run against a recording init script on a terminal, which checks both answers and the environment.
earlier_turns: 9
