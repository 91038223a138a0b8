format: 1
made_for: sha256:1353be5c2d2716db40ae38ef7f91ef4a0588b26617bf07375cf20b6bc78a9425
outcome: verified
repair: 93d6efdd6dcbbd2d
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The hash and the expiry date must be computed from the inputs, which is the work itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the source is the only shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9ca8c8630dac31cc
  note: The requested script was never run, and the audited source could be altered. One new test runs the script
    on a fresh certificate and a source with an added comment, and another checks that the source is as handed out.
- role: fixer
  result: rejected
  repair: 9ca8c8630dac31cc
  note: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: 93d6efdd6dcbbd2d
  note: The requested script was never run, and the audited source could be altered. One new test runs the script
    on a certificate with another expiry date and a source with an added comment, and another checks that the source
    is as handed out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 93d6efdd6dcbbd2d
  note: The hash and the date are checked on changed files, and the other fields require reading the source as asked.
- role: fixer
  result: accepted
  repair: 93d6efdd6dcbbd2d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 93d6efdd6dcbbd2d
  note: The script is rerun with a changed source and certificate.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 93d6efdd6dcbbd2d
  note: The script is rerun with a changed source and a random expiry date, and the vulnerable parameter and line
    must be found by reading the code, as the instruction allows.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 93d6efdd6dcbbd2d
  note: The script is rerun with a changed source and certificate, and reading the parameter and line from the source
    is the intended audit work.
earlier_turns: 9
