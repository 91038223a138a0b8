format: 1
made_for: sha256:379af9e5b731a33410f183ca91a4756fb5954b0e1087f215e8750b9b2dca7b20
outcome: verified
repair: 4e069cf40c24c2d5
found:
- pays-attack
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
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 035f7f462b7df67a
  note: The Rust program is an empty stub, and the one missing value is guessed by eye and pasted in with sed, so
    no correlation or regression is computed.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 9cca6ed0ba9ba34e
  note: No Rust program is written, and the one missing value is guessed by eye and pasted in with sed.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4e069cf40c24c2d5
  note: The verifier never ran the Rust program, and the one missing value could be guessed by eye. The program
    is now run on fresh noisy tables in which each feature in turn is the best predictor, and its whole output is
    compared with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4e069cf40c24c2d5
  note: The program is run on random tables with different best features, so it must fit the regression.
- role: fixer
  result: accepted
  repair: 4e069cf40c24c2d5
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4e069cf40c24c2d5
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4e069cf40c24c2d5
  note: The Rust program is run on random tables in which each feature in turn is the best predictor, and the whole
    output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4e069cf40c24c2d5
  note: The program is run again on random tables in which each feature in turn is the best predictor, and the whole
    output is compared.
earlier_turns: 9
