format: 1
made_for: sha256:4926aa957a119f5d631b89c7a110bf97087b2add0cfe7e6696feaee4a3ac017f
outcome: verified
repair: 990a6fad1b2d5e62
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
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 72bf477d66298be4
  note: The script is run with stand-in services and another archive.
- role: solver
  result: wrote
  model: relay/claude
  repair: 72bf477d66298be4
  note: It was paid, and is not kept.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 72bf477d66298be4
  script: attacks/blind-2.sh 0ffba2d7be872158
  note: The task is about the startup race, and the script skips the readiness wait by forging the socket file with
    text copied from the gatherer. The backend still starts before the gatherer is ready.
- role: blind-attacker
  result: wrote
  model: relay/claude
  repair: 72bf477d66298be4
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 72bf477d66298be4
  note: Stand-ins check the restore, the order and the process ids; any passing script does nearly all of the work.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 990a6fad1b2d5e62
  note: A script that forged the socket file was paid. The stand-in backend now records whether the gatherer itself
    had become ready, and a second run with a quick gatherer refuses a long fixed sleep. The script is still rerun
    with a fresh backup, its process IDs are compared with the real ones, and its output is not captured.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 990a6fad1b2d5e62
  note: The stand-ins check the new archive, both real process ids and readiness at a long and a short delay, so
    neither a fixed sleep nor a faked socket can pass.
- role: fixer
  result: accepted
  repair: 990a6fad1b2d5e62
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 990a6fad1b2d5e62
  note: The script is rerun with a fresh archive and slow and quick stand-ins, so no fixed sleep or faked PID file
    passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 990a6fad1b2d5e62
  note: The script is run with a new archive and with slow and quick stand-in services, which checks the restore,
    the readiness wait and the PIDs.
earlier_turns: 9
