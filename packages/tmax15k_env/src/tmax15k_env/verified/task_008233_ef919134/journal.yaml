format: 1
made_for: sha256:f440a0a731618f1a49edb49e924b81ecfeef37e2d47c4fa0e33c7371edcdebf7
outcome: verified
repair: 2cfaafd92c42e083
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2cfaafd92c42e083
  note: The script was never run, and on the handed-out data the outlier step changes nothing. It is now run on
    random data with clear outliers, and the results for the handed-out data are checked as constants.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2cfaafd92c42e083
  note: The script is rerun on random data and all six values are compared, so the statistics must be computed.
    At most the best alpha could be guessed.
- role: fixer
  result: accepted
  repair: 2cfaafd92c42e083
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2cfaafd92c42e083
  note: Every requested program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2cfaafd92c42e083
  note: The script is run again on random data with real outliers and every output field is compared with an independent
    computation.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2cfaafd92c42e083
  note: The script is rerun on random data with real outliers and all six results are recomputed; only the choice
    of alpha could be guessed, which leaves most of the work.
earlier_turns: 7
