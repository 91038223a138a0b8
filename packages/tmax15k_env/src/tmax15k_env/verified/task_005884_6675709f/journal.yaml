format: 1
made_for: sha256:446418c3134df02031fc0143f56582b7f3fddba24e8493913e93b8ec902bc1f9
outcome: verified
repair: 6b5b72856ccb6332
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
earlier_turns: 9
