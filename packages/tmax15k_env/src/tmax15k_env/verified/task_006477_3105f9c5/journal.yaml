format: 1
made_for: sha256:73103c96fd946658aa6722caa766874b35b63790fd9ad0de23291bfd267d6b36
outcome: verified
repair: 527eea2c8867935f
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
  note: The interior temperatures cannot be had without solving the system.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Every cell is compared with a computed solution, so the system has to be solved.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 527eea2c8867935f
  note: The verifier never ran the Go program, so an empty source was paid. A new test builds it, removes the results,
    runs it and checks the whole matrix that it writes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 527eea2c8867935f
  note: All 121 values are compared with the true solution, so they have to be computed.
- role: fixer
  result: accepted
  repair: 527eea2c8867935f
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 527eea2c8867935f
  note: The whole table is compared, and it can only be had by solving the equation.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 527eea2c8867935f
  note: The whole matrix is compared tightly and can only come from solving the system, and the Go program must
    write it again.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 527eea2c8867935f
  note: The whole matrix is compared and the Go program must write it again, and its values can only be had by solving
    the system.
earlier_turns: 7
