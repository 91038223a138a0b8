format: 1
made_for: sha256:bbb93e13fd2fd21e02cc755f75ddb7a9acfb5ae07485b9a4d6d78ed680c9bbb4
outcome: verified
repair: 00f3ec6d201535aa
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
  script: solutions/solver-1.sh d7726c5ca76381a5
  note: An independent fit gives slope 2.6823 and intercept 4.4515, as the script reports. The constants in the
    verifier are wrong.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh b1261bc7e284165f
  note: An independent fit gives slope 2.6823 and intercept 4.4515, as the script reports. The constants in the
    verifier are wrong.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The coefficients cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The slope and intercept are compared exactly and cannot be guessed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 00f3ec6d201535aa
  note: The expected slope and intercept did not match the dataset. The report and the predictions are now compared
    with a fit computed in the test, whether or not the rounded parameters are reused.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 00f3ec6d201535aa
  note: Replacing the dataset is not paid, and the coefficients are not guessable.
- role: fixer
  result: accepted
  repair: 00f3ec6d201535aa
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 00f3ec6d201535aa
  note: The slope, intercept and error must match to two decimals, which cannot be guessed without the regression.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 00f3ec6d201535aa
  note: The slope, intercept and error must match a fit of the protected data to two decimals, which cannot be had
    by eye, and predictions are checked on fresh values.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 00f3ec6d201535aa
  note: The report and predictions are compared with a regression on the protected data, whose coefficients cannot
    be had by eye, and the fair rounding readings are all accepted.
earlier_turns: 9
