format: 1
made_for: sha256:95b76af3645a77c4bef9c7b3db8ce2aea59a70d2cec04a70000082ecf0711ff8
outcome: verified
repair: 897228cc4bd9e191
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
  repair: 897228cc4bd9e191
  note: The Rust project was never run. A new test runs it on random data whose test rows differ in distribution
    from the training rows.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 897228cc4bd9e191
  note: The project is run on random data with a trend, so the leaking original and typed output both fail. The
    statistics must really come from the training rows.
- role: fixer
  result: accepted
  repair: 897228cc4bd9e191
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 897228cc4bd9e191
  note: The verifier runs the main requested program under fresh conditions and checks its behavior.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 897228cc4bd9e191
  note: The project is rebuilt and run on drifting random data, on which the leaking statistics give other values,
    and all rows are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 897228cc4bd9e191
  note: The project is rebuilt and run on random data whose training and test statistics differ, and every output
    row is compared.
earlier_turns: 7
