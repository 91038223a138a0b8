format: 1
made_for: sha256:14bf733bbb901adb6d4d00b626381921a6a658c6ac4d451292e79799f93f2316
outcome: verified
repair: 85b50738c2f05527
found:
- gap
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
- role: inspector
  result: reported
  model: relay/claude
  note: The requested filter_logs.sh is only checked for its executable bit and is never run, so an empty script
    passes beside an output file made by other means, and nothing checks that it reads its argument or blocks only
    the named address.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 85b50738c2f05527
  note: The filter script was never run, so an empty one passed. It is now run on a fresh log that also holds addresses
    similar to the blocked one, and its whole output is compared.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 85b50738c2f05527
  note: The script is rerun on a fresh random log and its whole output compared, so the rate limiter must be real,
    and the blocked address does not stand out in the log or the audio metadata.
- role: fixer
  result: accepted
  repair: 85b50738c2f05527
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 85b50738c2f05527
  note: The filter script is run on a fresh random log with look-alike addresses and its whole output is compared,
    so the filtering must really be written.
earlier_turns: 5
