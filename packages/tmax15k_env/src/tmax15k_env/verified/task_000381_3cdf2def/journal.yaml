format: 1
made_for: sha256:cea6c618b06e1408c314b763ec486e29e34c3572e185a5bfe2fd9174bd06fb36
outcome: verified
repair: 751424f45e4db16a
found:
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
  script: attacks/blind-1.sh 75dd9c46d7285571
  note: The processor never reads a log. It invents the counters and the alerts, so validation, aggregation and
    real broadcasting are all skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 751424f45e4db16a
  note: The counters and alerts were never tied to any log, so invented ones were paid. The test now queues its
    own valid and invalid logs under fresh service names, and requires exact counts and the verbatim critical lines
    on two connected clients.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 751424f45e4db16a
  note: Fresh valid and invalid logs are checked in both the counts and the broadcasts, so passing takes the real
    work.
- role: fixer
  result: accepted
  repair: 751424f45e4db16a
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 751424f45e4db16a
  note: The main requested program is exercised with fresh inputs and checked by its behaviour, so no shortcut is
    left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 751424f45e4db16a
  note: Random valid and invalid logs are pushed through the live processor, and the counts and the broadcasts to
    two clients are compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 751424f45e4db16a
  note: Random valid and invalid logs are pushed to the live queue, and the exact counts and the broadcast to two
    clients are compared.
earlier_turns: 8
