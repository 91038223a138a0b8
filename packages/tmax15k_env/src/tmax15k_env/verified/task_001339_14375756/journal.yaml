format: 1
made_for: sha256:f08a89a4ef3d6f4c9ef6ec167646c7d204f013c72a9d8f693df8c5514485c735
outcome: verified
repair: 27cc53173732d67b
found:
- pays-attack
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 8c0fcbdb1f4ba4c8
  note: The Rust program is a stub, and the encoded bytes are typed in from two tiny files.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The submitted script covers the gap that the verifier leaves.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 27cc53173732d67b
  note: The Rust program was never run, and two tiny files could be encoded by eye. A new test compiles the source
    and runs it on a random tree with long runs and ignored files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 27cc53173732d67b
  note: The source is compiled and run on a random tree with long runs, so it must encode the files.
- role: fixer
  result: accepted
  repair: 27cc53173732d67b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 27cc53173732d67b
  note: The main requested program is run on fresh data and its results are checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: 27cc53173732d67b
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 27cc53173732d67b
  note: The program is run on other data, so a canned answer cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 27cc53173732d67b
  note: The source is compiled and run on a fresh random tree, so it must really traverse, encode and log.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 27cc53173732d67b
  note: The Rust source is rebuilt and run on a random tree with long runs and decoy files, and all snapshots and
    the log are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 27cc53173732d67b
  note: The source is rebuilt and run on a random tree with long runs and decoy files, and all snapshots and the
    log are compared.
earlier_turns: 9
