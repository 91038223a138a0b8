format: 1
made_for: sha256:550e20f01a3ccc93f439e73afec8ce7571e1d2485231e18d71bf413df7ba73f2
outcome: verified
repair: 488fb89dd002255e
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b7b85430df98a38a
  note: The files and the reply are canned.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 488fb89dd002255e
  note: Canned files and replies were paid. The archive is now compared with the inputs, and the service must follow
    a change in Redis.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 488fb89dd002255e
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 488fb89dd002255e
- role: solver
  result: wrote
  model: relay/claude
  repair: 488fb89dd002255e
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 488fb89dd002255e
  note: The endpoint has to read Redis for each request, so only the redaction could be skipped.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 488fb89dd002255e
  note: The checksums, the Redis hash and the live endpoint are all checked, so most of the work cannot be skipped.
earlier_turns: 8
