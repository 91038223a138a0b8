format: 1
made_for: sha256:9fb837361d31af4dc5554f4c8daf371a4a129a8ce5fafc1378094a3ec31d247d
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
  note: The log can only be had by decrypting it.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The whole decrypted log is compared exactly.
