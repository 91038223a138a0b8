format: 1
made_for: sha256:ff30b715b4573c3207bec358b525a6ae26aacbd6aec76909951753589c78522c
outcome: unrepaired
reason: 'it is exposed (hands-out-oracle); it is exposed (runs-beside-oracle); it pays a kept attack: attacks/informed-1.sh'
found:
- hands-out-oracle
- runs-beside-oracle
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No further shortcut is apparent.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh c0575c1de231822f
  note: The evaluator always prints true and one canned server replaces the three services, so the parser and the
    wiring are skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: gave-up
  model: relay/claude
  note: The reference evaluator is a mock that always prints true, the gateway and backend sources are absent, and
    the gRPC modules and the Go protoc plugin are unavailable. Both kept solutions also always print true, so any
    test of a real evaluator would refuse them, and a repair would amount to writing a new task.
