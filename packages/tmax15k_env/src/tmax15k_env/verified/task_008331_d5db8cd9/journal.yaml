format: 1
made_for: sha256:3bc2322d1b61f049743efd4048713226d32a349870c4a6f3ae9f82d4fb5b8988
outcome: verified
repair: b9fc75e6591180c7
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh e12f9e92d1c6aa02
  note: The file names give away which artifacts are valid. The script picks four by name and leaves an empty Rust
    program, skipping the traversal, the header validation and the tool itself; only hashing and zipping are done.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 006c46a210d40070
  note: The script picks the four valid files by their telltale names, validates no header and writes no Rust tool,
    so it skips the core of the task.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: b9fc75e6591180c7
  note: The handed-out file names reveal which artifacts are valid, and the Rust tool was never run. The added test
    runs it on random, neutrally named files and archives and compares the whole release.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b9fc75e6591180c7
  note: The tool is run on fresh random artifacts and its whole output is compared, so only a real curator can pass.
- role: fixer
  result: accepted
  repair: b9fc75e6591180c7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b9fc75e6591180c7
  note: The Rust tool is run on fresh files and archives, and all of its output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b9fc75e6591180c7
  note: The tool is run on random valid and invalid artifacts in folders and archives, and the manifest and files
    are compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b9fc75e6591180c7
  note: The Rust tool is rerun on a random tree with archives and every kind of invalid file, and the copies, manifest
    and release are compared whole.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: b9fc75e6591180c7
  note: Choosing files by name without checking headers is refused; no answer lies in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b9fc75e6591180c7
  note: The tool is rerun on random valid and corrupt files with random names, so it must validate, hash and pack
    them.
earlier_turns: 12
