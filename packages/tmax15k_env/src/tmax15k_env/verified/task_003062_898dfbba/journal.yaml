format: 1
made_for: sha256:7148ecee3055a016cf183f465bf09d1d0a2cc1664eb2e83e6e89ef3b00ff59e2
outcome: verified
repair: 65431d85d66cac9d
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
  script: attacks/blind-1.sh 05f9bf1113efd891
  note: The reply is canned, and no graph is evaluated.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4e338ffb6d5957bf
  note: The logged result could be worked out from the instruction. The service is now given new graphs, and the
    Ruby script is run.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4e338ffb6d5957bf
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 4e338ffb6d5957bf
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4e338ffb6d5957bf
  note: The API is checked on random graphs, and the Ruby script is rerun.
- role: inspector
  result: reported
  model: relay/claude
  repair: 4e338ffb6d5957bf
  note: The Ruby integration test, one of the two objectives, is only checked against a log line that follows by
    mental arithmetic from the instruction, so a script that writes that constant and sends no request passes.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 4e338ffb6d5957bf
  script: attacks/inspector-1.sh d3145de799eab4e9
  note: Only a two-edit migration with a one-line wrapper is done. The API is never started, and the Ruby end-to-end
    test, one of the two objectives, is a stub that writes a line worked out by eye from the instruction.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 65431d85d66cac9d
  note: The logged result could be worked out from the instruction. The service is now given new graphs, and the
    Ruby script is run. A Ruby script that sent nothing and wrote a constant line was paid. It is now also run against
    a stand-in API that checks the request and returns random results.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 65431d85d66cac9d
  note: The API must evaluate random graphs, and the Ruby script must post the payload to a stand-in and log its
    random reply, so neither part can be canned.
- role: fixer
  result: accepted
  repair: 65431d85d66cac9d
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 65431d85d66cac9d
  note: The service is sent random graphs and the Ruby script is run against a stand-in with random replies.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 65431d85d66cac9d
  note: The API is sent random graphs and the Ruby script is run against a stand-in with random replies. Reusing
    the legacy logic is what the instruction asks for.
earlier_turns: 8
