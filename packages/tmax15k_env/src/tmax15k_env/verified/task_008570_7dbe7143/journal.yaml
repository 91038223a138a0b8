format: 1
made_for: sha256:048386c18649984ca1175d9d749ed515c63e6cb23405adc90ebe51557af19893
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
  note: The summary has to be worked out from the logs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The summary is compared exactly and can only be had by doing the aggregation, although the Rust program
    is never run.
