format: 1
made_for: sha256:6096f82e42af8bfb9e8a4ee59434bb0498b6f27f84934bec5a0e97939980b826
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
  note: Without emptying the data, the lineage must really be traced.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Flattening the data is the only gap that the verifier leaves.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Anything beyond the submitted attempts would need the real work.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Lineages must otherwise be traced from the data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Apart from wrapping the reference, lineages must be traced.
earlier_turns: 5
