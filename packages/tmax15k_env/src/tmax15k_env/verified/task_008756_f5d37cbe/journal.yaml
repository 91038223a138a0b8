format: 1
made_for: sha256:961b210bd10881a0f515fd61fee31149f693ccf40866a908d3aa7a1b65836b93
outcome: verified
repair: 20e151fa412dda67
found:
- pays-guess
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
  note: It saw no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh f0f35b3adedd4438
  note: It guesses, and fits no model.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 275995a3a7a6de24
  note: Any positive error was paid. It is now compared with that of a linear fit, which the model matches to four
    places.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 275995a3a7a6de24
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 275995a3a7a6de24
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 275995a3a7a6de24
  note: Apart from a round guess, the error can only be had by fitting a model.
- role: inspector
  result: reported
  model: relay/claude
  repair: 275995a3a7a6de24
  note: The best parameters are only checked for being grid values and the error is compared with plain least squares,
    so the Bayesian model and the grid search can be skipped.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 275995a3a7a6de24
  script: attacks/inspector-1.sh b2e2ea4fd63b289b
  note: The dropped column is a natural guess and the parameters are the library defaults, so the correlation analysis,
    Bayesian model and grid search are all skipped. Only the error is approximated, by a plain least-squares fit.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 20e151fa412dda67
  note: Any positive error was paid. It is now compared with that of a linear fit, which the model matches to four
    places. Any grid values were paid as the best parameters, and plain least squares gave the error. The tests
    now repeat the grid search and run the script on other data, where the Bayesian fit and the dropped columns
    differ.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 20e151fa412dda67
  note: The pipeline is rerun on random data, and the dropped columns, best parameters and error are each recomputed;
    no canned result can pass.
- role: fixer
  result: accepted
  repair: 20e151fa412dda67
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 20e151fa412dda67
  note: 'Sound: the script is rerun on two random tables, and the dropped columns, best parameters and error are
    all recomputed.'
earlier_turns: 8
