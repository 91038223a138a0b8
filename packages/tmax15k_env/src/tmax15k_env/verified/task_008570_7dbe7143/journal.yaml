format: 1
made_for: sha256:048386c18649984ca1175d9d749ed515c63e6cb23405adc90ebe51557af19893
outcome: verified
repair: 04b6054a7ca0a3c8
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
  note: The summary has to be worked out from the logs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The summary is compared exactly and can only be had by doing the aggregation, although the Rust program
    is never run.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 04b6054a7ca0a3c8
  note: The Rust program was never built or run, so outputs read off the six log lines were paid. The project is
    now built and run on fresh users and events, and its summary and its appended log line are compared with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 04b6054a7ca0a3c8
  note: The project is built and run on fresh logs and users, and both outputs are compared.
- role: fixer
  result: accepted
  repair: 04b6054a7ca0a3c8
- role: solver
  result: wrote
  model: relay/claude
  repair: 04b6054a7ca0a3c8
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 04b6054a7ca0a3c8
  note: The project is rebuilt and run on other data, so a fixed summary cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 04b6054a7ca0a3c8
  note: The summary and the appended log line are checked exactly on fresh data through cargo.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 04b6054a7ca0a3c8
  note: The Rust project is run on random logs and users, and the whole summary and the appended log line are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 04b6054a7ca0a3c8
  note: The project is rebuilt and run on random logs and users, and the whole summary and the appended log line
    are checked.
earlier_turns: 7
