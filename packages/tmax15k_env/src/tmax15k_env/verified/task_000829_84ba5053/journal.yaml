format: 1
made_for: sha256:0f0a9c35dd316416a565d22fc4eb95d6fd86b64b8d3935516283487c1afc61d0
outcome: verified
repair: 04d1b39b23795848
found:
- refuses-solution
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
  script: solutions/solver-1.sh e45bd27b7557fe6d
  note: The first hour has 10 valid logs and a rolling average of 0.0, so it is an anomaly by the stated rules.
    The verifier wrongly omits that row.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 45e269cfb4317426
  note: The first hour has 10 valid logs and a rolling average of 0.0, so it is an anomaly by the stated rules.
    The verifier wrongly omits that row.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The answer is compared exactly, and changed inputs are not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 04d1b39b23795848
  note: The expected rows left out the first hour, which is an anomaly by the stated rules. The report is now worked
    out from the log, and the analysis is also run on a fresh log because the real answer is small enough to guess.
- role: solver
  result: wrote
  model: relay/claude
  repair: 04d1b39b23795848
  script: solutions/solver-3.sh
- role: solver
  result: wrote
  model: relay/claude
  repair: 04d1b39b23795848
  script: solutions/solver-4.sh
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 04d1b39b23795848
  note: The verifier reruns the script on random logs and compares whole reports, so only a real analysis passes.
- role: fixer
  result: accepted
  repair: 04d1b39b23795848
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 04d1b39b23795848
  note: The script is run on a random log and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 04d1b39b23795848
  note: The analysis is rerun on a random log with empty hours, valid and malformed escapes, and the whole report
    is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 04d1b39b23795848
  note: 'Sound: the script is rerun on a random log with gaps, valid and malformed escapes, and all rows are compared
    with a computed answer.'
earlier_turns: 11
