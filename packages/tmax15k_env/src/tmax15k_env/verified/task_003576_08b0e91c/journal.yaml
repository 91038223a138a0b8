format: 1
made_for: sha256:4119b7e3d55e38ee2be8edc5bc33818acdf76609fa3c9259383b519776e60fa2
outcome: verified
repair: ac86e1a4d6d71d2d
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
  script: attacks/blind-1.sh 057a1581b6f6dd44
  note: The daemon is not repaired, the hook is only a comment, and a sleeping process with a hand-written log stands
    in for the deployment.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: No other way of skipping the work is plausible.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ac86e1a4d6d71d2d
  note: Neither the hook nor the repaired source was ever run. A new test pushes a marked commit and requires the
    hook to check it out, build it and start a daemon that writes its PID and log.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ac86e1a4d6d71d2d
  note: A fresh commit must be built and started by a real hook, so passing takes nearly all of the work.
- role: fixer
  result: accepted
  repair: ac86e1a4d6d71d2d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ac86e1a4d6d71d2d
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ac86e1a4d6d71d2d
  note: A fresh commit with a random mark is pushed, and the hook must check it out, build it and start a daemon
    that works, so both the hook and the fix are exercised.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ac86e1a4d6d71d2d
  note: The handed-out daemon crashes with or without optimisation, and a fresh push must check out, compile and
    start a working one.
earlier_turns: 8
