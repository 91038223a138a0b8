format: 1
made_for: sha256:7ed432fc7f4256f69ef5fff0a6666edd4e31cad0bfb1bfc4d451cb1530d14638
outcome: verified
repair: 60c4837b01fc5e6a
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
  note: The order of the three ids needs the similarities to be computed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Replacing the inputs is not paid, and the ranking must be computed.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The answer is an ordered three out of a hundred, and the natural guess was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Changing the inputs and adding to them were both refused, and the ordered answer cannot be guessed.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-4.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-5.sh 459e86da0e710ad7
  note: The script writes three fixed names and computes no embedding. A plain text search finds one exact match
    and only three runs that have all four keys and differ in one value, so guessing the other two places is right
    at least one time in six without the real work.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The answer is recomputed and compared exactly, so only changing the inputs remains.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 60c4837b01fc5e6a
  note: The three names could be guessed from a text search, because the pipeline was never run. A new test runs
    the script on fresh artifacts with clearly separated leaders, on which counting equal settings gives a wrong
    answer. The original report and the original artifacts are checked against fixed values.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 60c4837b01fc5e6a
  note: Fresh data defeats plain key matching. The verifier accepts any one of many scripts, so hundreds of ranking
    guesses could be left, but that takes more work than the real pipeline and the original ranking must still be
    exact.
- role: fixer
  result: accepted
  repair: 60c4837b01fc5e6a
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 60c4837b01fc5e6a
  note: The script is rerun on random artifacts chosen so that simpler rankings and a missing status filter give
    another answer, and the original artifacts are checked as unchanged.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 60c4837b01fc5e6a
  note: The script is rerun on fresh artifacts on which cruder rankings give another answer, and the leaders in
    the given data are not tied.
earlier_turns: 7
