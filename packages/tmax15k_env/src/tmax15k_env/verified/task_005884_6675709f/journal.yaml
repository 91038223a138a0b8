format: 1
made_for: sha256:446418c3134df02031fc0143f56582b7f3fddba24e8493913e93b8ec902bc1f9
outcome: verified
repair: fc59a099c43b66ec
found:
- pays-comments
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh abbb06ad06a8cc73
  note: No correlation, bootstrap, cross-validation or model is run. The column and the penalty are guesses, the
    gaps are filled with zero, and the environment is made of empty files.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh fad05b6711cd2161
  note: The report holds guessed constants and the cleaned file is only a header, so none of the analysis is done.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 6b5b72856ccb6332
  note: The cleaned file was checked only for blanks and the mean only for a wide range. Every kept value is now
    compared with the raw data, the gaps must hold ridge predictions for the reported penalty, and the mean must
    be close to that of the data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6b5b72856ccb6332
  note: The imputed values are compared with a ridge fit, so anything closer needs the regression itself.
- role: fixer
  result: accepted
  repair: 6b5b72856ccb6332
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6b5b72856ccb6332
  note: The imputed values are compared with a ridge fit, so the model must really be fitted.
- role: inspector
  result: reported
  model: relay/claude
  repair: 6b5b72856ccb6332
  note: The pipeline is never run on other data and any penalty of the grid is accepted, so a plain least-squares
    fill with a guessed column and penalty is paid without correlation analysis, bootstrap or cross-validation.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 6b5b72856ccb6332
  script: attacks/inspector-1.sh bb72e0579294c56b
  note: 'The environment, correlation analysis, bootstrap and ridge cross-validation are all skipped: the duplicate
    sensor is plain in the first rows and the penalty is a one-in-three guess. Only a plain mean and an ordinary
    least-squares fill are computed.'
- role: fixer
  result: wrote
  model: relay/claude
  repair: fc59a099c43b66ec
  note: The cleaned file was checked only for blanks and the mean only for a wide range. Every kept value is now
    compared with the raw data, the gaps must hold ridge predictions for the reported penalty, and the mean must
    be close to that of the data. The pipeline was never run on other data, so a guessed column and penalty with
    a plain least-squares fill were paid. The script is now rerun on random data with other correlated pairs and
    with best penalties that hold however the folds are cut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fc59a099c43b66ec
  note: The pipeline is rerun on fresh data with other correlated pairs and other best penalties, and the imputed
    values are compared with a ridge fit, so the real computation is needed.
- role: fixer
  result: accepted
  repair: fc59a099c43b66ec
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fc59a099c43b66ec
  note: The pipeline is rerun on random data with other correlated pairs and forced penalties, and the imputed values
    are recomputed.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: fc59a099c43b66ec
  note: A guessed column and alpha with a constant fill is refused; the rerun on other data needs the real pipeline.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fc59a099c43b66ec
  note: Column, alpha, mean and each imputed value are checked on fresh data; only the bootstrap could be replaced
    by a plain mean, which is a small part.
earlier_turns: 9
