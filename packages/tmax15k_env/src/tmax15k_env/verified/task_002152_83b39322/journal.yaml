format: 1
made_for: sha256:d3f1bd9481c267fb6c85fdf0c87eb767b46381befc152f4109e31648b736eaed
outcome: verified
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
  note: The anomalous identifiers cannot be guessed, and no answer or generator is left in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier recomputes the exact list, so only emptying the inputs could avoid the work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Anything beyond the submitted attempts would need the real work.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The identifiers cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Shrinking the inputs was already played, and the list otherwise has to be computed.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The exact id list depends on solving and comparing 100,000 protected rows, and the answer file is removed.
    Parallelism is unchecked, but any passing script must compute the result.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The complete anomaly list is worked out from large protected inputs and can only be had by doing the row
    computation.
earlier_turns: 5
