format: 1
made_for: sha256:f0a781ed955707c4e236f0e248b765e2933ea39f6bf224a001efe348bccc14f1
outcome: verified
repair: 8aa7c14fa9688339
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
  note: The coefficients of noisy data cannot be guessed to four places unless the tolerance is loose, which the
    queued attack tries.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The values are compared exactly, so only changing the inputs could avoid the computation.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8aa7c14fa9688339
  note: The script was never run. A new test runs it on random experiments, and the answer for the original data
    is held as a constant because the test now rewrites the input files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8aa7c14fa9688339
  note: The script is run on fresh data with tight comparison, so passing takes the real work.
- role: fixer
  result: accepted
  repair: 8aa7c14fa9688339
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8aa7c14fa9688339
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8aa7c14fa9688339
  note: The script is rerun twice on random experiments, including a strongly negative one, and the names and correlations
    are compared to four places.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8aa7c14fa9688339
  note: The script is rerun on random experiments, and both the ranking and the correlations are checked to four
    decimals.
earlier_turns: 7
