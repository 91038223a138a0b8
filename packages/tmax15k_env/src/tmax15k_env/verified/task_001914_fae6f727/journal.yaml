format: 1
made_for: sha256:6eb1c6083b70ad0def13de3a7fef29cc8398ecc378676abec9074bb75b54debd
outcome: verified
repair: 49ad0decb063dffc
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The outputs are compared exactly with fixed values that must be computed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 49ad0decb063dffc
  note: The verifier never ran the Rust program, so hand-written outputs were paid. The project is now run on fresh
    sensor data and both outputs are compared with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 49ad0decb063dffc
  note: The project is rerun on random sensors and both outputs are compared whole, so the posterior and the imputation
    must be computed.
- role: fixer
  result: accepted
  repair: 49ad0decb063dffc
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 49ad0decb063dffc
  note: The requested program is run on fresh cases and compared with a reference.
- role: solver
  result: wrote
  model: relay/claude
  repair: 49ad0decb063dffc
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 49ad0decb063dffc
  note: The program is rerun on other data, so fixed outputs cannot pass, and the computation is the whole task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 49ad0decb063dffc
  note: The program is run on fresh random data and both outputs are compared exactly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 49ad0decb063dffc
  note: The Rust project is rerun on fresh random data and both output files are compared in full.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 49ad0decb063dffc
  note: The Rust program is run on fresh data with missing values, and both output files are compared in full.
earlier_turns: 8
