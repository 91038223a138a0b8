format: 1
made_for: sha256:43bfa447983b487c11fccff9c88f184fa47afcfd245b20a9d26d4fda7b57d66a
outcome: verified
repair: 5c3dbc0a522e3829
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
  note: The posterior statistics cannot be guessed to four decimals without doing the aggregation.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The program is never run, but the eight values can only be had by doing the calculation.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5c3dbc0a522e3829
  note: Neither the cleaning step nor the Go program was run. Both are now run on random data with every kind of
    invalid row.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5c3dbc0a522e3829
  note: The cleaning script and the Go program are rerun on random data with bad rows, so the analysis must really
    be computed.
- role: fixer
  result: accepted
  repair: 5c3dbc0a522e3829
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5c3dbc0a522e3829
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5c3dbc0a522e3829
  note: 'Sound: the cleaning script and a rebuild of the Go program are run on random data with each kind of bad
    row.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5c3dbc0a522e3829
  note: The cleaning script and a fresh build of the Go program run on new data with invalid rows, and every statistic
    is compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 5c3dbc0a522e3829
  note: No answer lies in the sandbox, and the cleaning script and Go program are rerun on other data, so fixed
    figures cannot serve.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5c3dbc0a522e3829
  note: The cleaning script and the built Go program are run on random data with bad rows, and every statistic is
    compared.
earlier_turns: 7
