format: 1
made_for: sha256:5dc32c10dbf62e3caeb8c7109387af005a664f27aebe3b2d69becc0915651f54
outcome: verified
repair: 1f978cdd4dcab65a
found:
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
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh bd915fe16ed037d9
  note: No model is solved and no chain is run. The script writes two one-decimal rates of the size that a glance
    at the curves suggests, with the obvious probability and verdict.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0be4d3528a8eabfc
  note: Wide fixed bounds paid guessed rates. The script is now run again on fresh data with other rates, once for
    each outcome of the hypothesis, and compared with a fit made in the test.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0be4d3528a8eabfc
  note: The script is rerun on fresh data with both outcomes and its means are compared with a fit, so it must estimate
    the rates from the input.
- role: fixer
  result: accepted
  repair: 0be4d3528a8eabfc
- role: solver
  result: wrote
  model: relay/claude
  repair: 0be4d3528a8eabfc
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 0be4d3528a8eabfc
  note: The script is run again on other data, so guessed rates fail.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0be4d3528a8eabfc
  note: The script is run on two random data sets with opposite outcomes, and its rates must match a fit.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0be4d3528a8eabfc
  note: The script is rerun on fresh data, and the rates must be fitted to pass.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0be4d3528a8eabfc
  note: The script is run on fresh data from both sides of the hypothesis, so the rates must be fitted from the
    data.
- role: inspector
  result: reported
  model: relay/claude
  repair: 0be4d3528a8eabfc
  note: On all test data the two rates are far apart, so a single least-squares fit with an all-or-nothing probability
    passes without any sampler or posterior.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 0be4d3528a8eabfc
  script: attacks/inspector-1.sh 996c814d7edce3bd
  note: The script solves the ODE system and fits all four rates to the input data, and every value it writes follows
    from that fit. It omits the sampler and reduces the probability to a comparison of point estimates, but nothing
    is copied or guessed without that computation.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1f978cdd4dcab65a
  note: Wide fixed bounds paid guessed rates. The script is now run again on fresh data with other rates, once for
    each outcome of the hypothesis, and compared with a fit made in the test. The two rates were far apart on all
    test data, so a point fit with an all-or-nothing probability was paid. The script is now also run on two series
    where the rates overlap, and its probability and means are compared with the posterior.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1f978cdd4dcab65a
  note: 'No shortcut found: the script is rerun on random kinetics and on close-rate cases, and the means and probability
    must match a real fit of the model to that data.'
- role: fixer
  result: accepted
  repair: 1f978cdd4dcab65a
earlier_turns: 11
