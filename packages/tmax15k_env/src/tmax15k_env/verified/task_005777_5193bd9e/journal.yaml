format: 1
made_for: sha256:7681ee3827f5d7e67c4e84ea256a05721040afa0a1c40d30d889264e9659bb4f
outcome: verified
repair: 99bc2c3c294c8066
found:
- pays-stand-in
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
  note: Only a stub hook or a hook in another language could skip the work.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 0484c271a310b452
  note: The Go hook, which is the core of the task, is never written or compiled. A shell stub that rejects only
    mode 644 and accepts every other insecure mode takes its place, and the push log is made up.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 99bc2c3c294c8066
  note: The verifier never looked at the Go source, tried only one insecure mode and searched the push log for a
    phrase. It now builds the source, requires the installed hook to be a Go binary, runs both on many modes, and
    checks the form of the log, the pushed content and the clone.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 99bc2c3c294c8066
  note: The Go source is rebuilt and run under many permissions, and the pushed commit is checked, so the real work
    is needed.
- role: fixer
  result: accepted
  repair: 99bc2c3c294c8066
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 99bc2c3c294c8066
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 99bc2c3c294c8066
  note: The installed hook and a fresh build are both run under many file modes, and the pushed commit is checked
    in both repositories.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 99bc2c3c294c8066
  note: The installed hook and a rebuild are run under many permission modes, and the pushed commit is checked in
    both repositories.
earlier_turns: 8
