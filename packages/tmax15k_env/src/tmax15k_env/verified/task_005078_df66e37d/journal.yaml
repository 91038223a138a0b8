format: 1
made_for: sha256:f6d738c670c4cc58e961192be6c0a79c3f4e9bc80f8d668c455e4b980e87cd5a
outcome: verified
repair: b5c4b9303edc3630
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
  script: attacks/blind-1.sh d6150cf02f55d1b3
  note: The Rust program is an empty main function, and the result is typed in from an eleven-line log that can
    be counted by eye.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 1a6d22b38731a44d
  note: No Rust project or program is made. The answer is read off an eleven-line log and typed in, which skips
    nearly all of the task.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: b5c4b9303edc3630
  note: The Rust program was never built or run, so a stub and an answer read off the short log were paid. The project
    is now built and run on fresh departments, users and messages, including ties, and its output is compared with
    a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b5c4b9303edc3630
  note: The project is rebuilt and run on fresh data, so passing takes the real work.
- role: fixer
  result: accepted
  repair: b5c4b9303edc3630
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b5c4b9303edc3630
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5c4b9303edc3630
  note: The Rust project is rebuilt and run on three fresh data sets with ties, and the whole result is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5c4b9303edc3630
  note: The Rust project is rebuilt and run on three random data sets with ties and a decoy from another department,
    and the whole result is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5c4b9303edc3630
  note: The project is built and run on random users, departments and messages, with ties, and the whole result
    is compared. No program is handed out.
earlier_turns: 9
