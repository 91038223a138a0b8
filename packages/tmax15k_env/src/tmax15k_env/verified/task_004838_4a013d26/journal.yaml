format: 1
made_for: sha256:adb699ad4a4ccf2094743342f4bf19fa76891706c48adc53659f70384a6b0bc1
outcome: verified
repair: b3e137334b1e7810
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
  script: solutions/solver-1.sh 9f1bcfd43d878bb8
  note: The script sorts the files and keeps the regression unchanged. The slope it prints is right for the data,
    and the constant in the verifier is wrong.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 956fc73c53096602
  note: The script sorts the files and keeps the regression unchanged. The slope it prints is right for the data,
    and the constant in the verifier is wrong.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The guessed result with a stub is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued attacks cover every plausible shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b3e137334b1e7810
  note: The expected slope was mistyped, and neither the file order nor the hypothesis script was exercised. The
    constant is corrected, and both scripts are run on random data with both verdicts and with sums that depend
    on the order of the files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b3e137334b1e7810
  note: Both scripts are run on random data with both outcomes and with order-sensitive sums, so the ordering and
    the comparison must really work.
- role: fixer
  result: accepted
  repair: b3e137334b1e7810
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b3e137334b1e7810
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b3e137334b1e7810
  note: Both scripts are rerun on random weak, strong and order-sensitive data, so the sorting and the verdict must
    both be real.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b3e137334b1e7810
  note: Both scripts run on fresh data that yields both verdicts and makes the order of summation matter.
earlier_turns: 9
