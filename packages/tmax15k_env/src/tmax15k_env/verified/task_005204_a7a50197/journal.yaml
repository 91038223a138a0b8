format: 1
made_for: sha256:a85b483a7ec6e86b3e91e29c3e40a1fdd7e50935d219c2656a7df893a7986093
outcome: verified
repair: 92d0569206f7567d
found:
- pays-guess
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
  note: A faked log and process are not paid, and the real work is only three commands.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 32fd21147e7305f9
  note: Only the link is mended; the restart policy is a comment, the supervisor never starts, and the log line
    is copied from the instruction.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 92d0569206f7567d
  note: A copied log line and any live PID were paid. The policy is now parsed, the supervisor must answer on its
    socket, and it must keep restarting the monitor while the log grows.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 92d0569206f7567d
  note: The live supervisor must restart the monitor while the log grows, and the real work is only three commands,
    so nothing cheaper can pass.
- role: fixer
  result: accepted
  repair: 92d0569206f7567d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 92d0569206f7567d
  note: The live supervisor is queried and must really restart the service.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 92d0569206f7567d
  note: 'Sound: the link and policy are checked, and the live supervisor must be seen restarting the unchanged monitor.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 92d0569206f7567d
  note: The link and policy are checked, and the live supervisor must be seen restarting the protected monitor.
earlier_turns: 8
