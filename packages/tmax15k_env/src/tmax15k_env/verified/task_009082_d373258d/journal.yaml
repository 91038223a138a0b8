format: 1
made_for: sha256:be7f1206fc0d98d277f4f0d2683dbc6b37c3cbd4e015b074fc11e05ec3719ff9
outcome: verified
repair: c6163f9a622343dd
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
  script: solutions/solver-1.sh e56437a47576ef93
  note: The median of the non-missing values in the supplied data really is 0.067328, and the script does every
    step. The constant in the verifier is wrong.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 1c1d7625cbf41d30
  note: The median of the non-missing values in the supplied data really is 0.067328, and the script does every
    step. The constant in the verifier is wrong.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c6163f9a622343dd
  note: The two expected constants did not match the supplied data. The metrics are now worked out from the inputs,
    the plot must be a real picture, and the pipeline is run again on fresh data and weights.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c6163f9a622343dd
  note: The verifier reruns the script on random data and weights, so the cleaning and inference must really be
    done.
- role: fixer
  result: accepted
  repair: c6163f9a622343dd
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c6163f9a622343dd
  note: The verifier runs the main requested program under fresh conditions and checks its behavior.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c6163f9a622343dd
  note: The pipeline is rerun on random data and weights with gaps and outliers, both metrics are recomputed, and
    the plot must change with the data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c6163f9a622343dd
  note: The pipeline is run on random data and weights, and the metrics and plot must follow them.
earlier_turns: 9
