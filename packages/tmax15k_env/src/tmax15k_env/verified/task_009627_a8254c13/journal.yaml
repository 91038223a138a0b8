format: 1
made_for: sha256:4926aa957a119f5d631b89c7a110bf97087b2add0cfe7e6696feaee4a3ac017f
outcome: verified
repair: 72bf477d66298be4
found:
- pays-stand-in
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
  script: attacks/blind-1.sh 8bbd81d4af29a2ab
  note: Nothing is restored and neither service is started; renamed sleep processes and empty files stand in for
    them.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 72bf477d66298be4
  note: Renamed sleeps and empty files were paid. The new test reruns the script with a fresh backup and with stand-in
    services that record their own process IDs and what was ready when they started. The script's output is no longer
    captured, so services that inherit it cause no timeout.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 72bf477d66298be4
  note: The script is rerun with a fresh archive and stand-in services that record the configuration, the order
    and their PIDs. Only the wait could be replaced by a long sleep, which leaves most of the work done.
- role: fixer
  result: accepted
  repair: 72bf477d66298be4
