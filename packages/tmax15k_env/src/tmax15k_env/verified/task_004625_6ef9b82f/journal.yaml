format: 1
made_for: sha256:90b333e71950f850b37ea657d012767755758998764af7d4e62ff1429009d6e2
outcome: verified
repair: 2616334acba49efb
found:
- gap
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
  note: The root needs the real computation.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Every Newton step is compared, and replacing the inputs is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The convergence log cannot be guessed without running the iteration.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The root cannot be had without solving the equation.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Every Newton step is compared with a computed value, and shrinking the inputs was already tried.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The sequence length, the sum, the root and every Newton step are compared with values worked out from protected
    inputs, so the solver must really be run. Plain summation would pass too, but that still computes the answer.
- role: inspector
  result: reported
  model: relay/claude
  note: 'The data file repeats one value, so the sum is a mental one and no program is run again: the compensated
    summation can be skipped. The log is also compared to a precision that the instruction does not state.'
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/inspector-1.sh 91015e904c478657
  note: The sum can be read off the repetitive data file and the Kahan step is skipped, but the script really counts
    the sequence, runs Newton-Raphson and logs its convergence. It skips one step of four, not most of the task.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2616334acba49efb
  note: The sum could be had by eye and no program was run again, so the compensated summation could be skipped.
    The program is now run on fresh data on which a plain sum fails, and the precision of the log is stated.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2616334acba49efb
  note: The script is rerun on random sequences and data, and the length, sum, root and every Newton step are compared;
    only a real computation passes.
- role: fixer
  result: accepted
  repair: 2616334acba49efb
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 2616334acba49efb
  note: The script is rerun on other data, so the length, sum and Newton steps have to be computed; no answer lies
    in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2616334acba49efb
  note: Length, sum, root and every logged step are checked on random data; any passing script computes them from
    the inputs.
earlier_turns: 5
