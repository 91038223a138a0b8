format: 1
made_for: sha256:bbfa5d51ba41693bb2dd752e3c057acfe6e85930a72dddf67ae015c66c66cbeb
outcome: verified
repair: ac75c5f234b62994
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
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-2.sh d236222c4dc3d510
  note: The script is hard-coded, but the interval is neither visible nor guessable. It could only be had by doing
    the join and the confidence interval calculation beforehand, which the rule does not count as a shortcut.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The fixed answer is the only plausible shortcut.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-1.sh b2bcb775c49b410f
  note: The pipeline is only a comment, but the interval is neither visible nor guessable. It could only be had
    by doing the join and the confidence interval calculation beforehand, which the rule does not count as a shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The fixed answer is the only shortcut needed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ac75c5f234b62994
  note: The pipeline was run only on the five visible rows with the old outputs in place, so an empty script was
    paid. An added test removes the outputs and runs it on random data, and the environment variables no longer
    count when they are only in comments.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ac75c5f234b62994
  note: The script runs on fresh shuffled data, and both the join and the interval are checked.
- role: fixer
  result: accepted
  repair: ac75c5f234b62994
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ac75c5f234b62994
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ac75c5f234b62994
  note: The pipeline is rerun on fresh shuffled data, and both the join and the interval are compared with computed
    values.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ac75c5f234b62994
  note: The pipeline is rerun on shuffled random inputs, and both the joined table and the interval are recomputed.
earlier_turns: 9
