format: 1
made_for: sha256:0dc352d7b621ee3efece0f5b61cba7e04e4fc87e0aa8b885f9f90b1af234918a
outcome: verified
repair: e487f96c141ec82d
found:
- small-corpus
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
  note: The corpus is hidden, so only a guess on the encoded text could avoid the real filter.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The hidden corpus holds both classes, so nothing remains beyond the guess on encoded fragments that was
    already submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: e487f96c141ec82d
  note: Seven fixed samples let a guess pass. The tests now encode sixty fresh payloads in random order, covering
    each pattern that the instruction names and ordinary safe paths of similar lengths.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e487f96c141ec82d
  note: Sixty shuffled random payloads must be decoded and classified, and neither their length nor their order
    tells the label.
- role: fixer
  result: accepted
  repair: e487f96c141ec82d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e487f96c141ec82d
  note: The main requested program is run on fresh data and compared with a reference.
- role: solver
  result: wrote
  model: relay/claude
  repair: e487f96c141ec82d
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: e487f96c141ec82d
  note: There are no samples to memorise, and decoding and matching is the task itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e487f96c141ec82d
  note: Random encoded payloads must be decoded and classified, which is the task.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e487f96c141ec82d
  note: The filter is run on fresh random encoded payloads covering every listed attack form and safe paths, so
    it must really decode and classify.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e487f96c141ec82d
  note: The filter is run on random encoded paths and attacks of every named kind, so it must decode and inspect
    them.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e487f96c141ec82d
  note: The instruction tells the filter to call the handed-out decoder, and the filter is run on shuffled fresh
    payloads of every named kind.
earlier_turns: 8
