format: 1
made_for: sha256:14bf733bbb901adb6d4d00b626381921a6a658c6ac4d451292e79799f93f2316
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
  note: The filtered lines cannot be guessed, so only emptying or copying the log is plausible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Copying or supplying the golden file is the only shortcut left.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: No other cheap output comes near the reference.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Anything else would be the real work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The comparison leaves no other way around the real work.
earlier_turns: 5
