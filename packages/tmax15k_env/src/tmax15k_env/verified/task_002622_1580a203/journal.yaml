format: 1
made_for: sha256:cd9215236a183c721824305a51abd3a7759b958189e9335c0dec90cfd9e48ffa
outcome: verified
repair: 9a32fb86ea40d314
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 9c6abbb7193e3a2c
  note: The Rust program is an empty stub and the result is a natural guess among three names and a small count.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 554956a6cf96be09
  note: It lists every possible name and count and writes no program.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9a32fb86ea40d314
  note: The result was a guessable name and count that was only searched for, and the Rust program was never run.
    The repair compares the whole result, runs the program on random databases, and executes the index statements.
    It also allows the system SQLite library, since the crate cannot be fetched offline.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9a32fb86ea40d314
  note: The program is rerun on random databases with random names and the indexes are really applied, so only a
    real query is paid.
- role: fixer
  result: accepted
  repair: 9a32fb86ea40d314
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9a32fb86ea40d314
  note: The project is run on random databases and the indexes are applied and inspected.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9a32fb86ea40d314
  note: 'Sound: the Cargo project is run on random databases with decoys for each filter, and the index statements
    are executed and inspected.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9a32fb86ea40d314
  note: The Rust program is run on fresh databases with decoys, and the index statements are executed and inspected.
earlier_turns: 9
