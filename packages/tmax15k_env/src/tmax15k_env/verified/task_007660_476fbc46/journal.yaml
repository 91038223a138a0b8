format: 1
made_for: sha256:1f6c2f4f06369aa2ab5d4b2e79513bed32b47a963c95026be1b4abf459713e9a
outcome: verified
repair: e46145a9d9d7903e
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
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: e46145a9d9d7903e
  note: The verifier never ran the Rust program, and the answer could be worked out by eye from seven edges. The
    program is now run on fresh random graphs, node types and reference distributions and compared with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e46145a9d9d7903e
  note: The project is run on three random sets of graphs and its distance is compared with a reference, so a constant
    or a guess fails.
- role: fixer
  result: accepted
  repair: e46145a9d9d7903e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e46145a9d9d7903e
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e46145a9d9d7903e
  note: The Rust project is rerun on three random sets of graphs and references against a recomputed distance.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e46145a9d9d7903e
  note: The Rust project is run again on three random sets of graphs, node types and reference distributions, and
    the distance is compared closely.
earlier_turns: 7
