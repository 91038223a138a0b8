format: 1
made_for: sha256:c4060eae6faab0ef21d97e1b46fb4d0d299ae7d30da6c2056386a34639ef7c8d
outcome: verified
repair: c7e60a45c1a24918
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
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-1.sh 6b71b5cf56e6c7a4
  note: The mean is neither visible nor guessable. It could only be had by validating every record and carrying
    out the whole requested calculation beforehand, although the Go program itself is a stub.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The stub already submitted is the only plausible shortcut.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-1.sh 13d09141ae3d43fd
  note: The mean is neither visible nor guessable. It could only be had by validating every record and carrying
    out the whole requested calculation beforehand, although the Go file is empty.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The submitted script covers the only gap that the verifier leaves.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c7e60a45c1a24918
  note: The Go program was never run, so an empty source was paid. A new test builds it and checks its summary of
    random partitions.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c7e60a45c1a24918
  note: The Go program is built and run on random records with every kind of invalid value, so only real work passes.
- role: fixer
  result: accepted
  repair: c7e60a45c1a24918
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c7e60a45c1a24918
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c7e60a45c1a24918
  note: The Go program is rebuilt and run on fresh partitions with every kind of invalid record.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c7e60a45c1a24918
  note: The Go program is rebuilt and run on random partitions with boundary and invalid records, and all three
    figures are checked.
earlier_turns: 9
