format: 1
made_for: sha256:fd5b6ac7212e673459a241ec9cd7d98dea047aad504e28ae252fa59f26577345
outcome: verified
repair: 71cacd4678426f9e
found:
- refuses-solution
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
  script: solutions/solver-1.sh 0d384f0f8a495724
  note: 'Matching synthesized phrases against the audio supports its parameters: distance two from firewall, and
    more than fifty events in a ten minute epoch bucket. The code applies them correctly to the whole message field,
    as the instruction says. I could not see the hidden sample, but it appears to need another reading.'
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh dda00f35bc218ccb
  note: It uses the dictated parameters and correctly compares the whole message field by codepoints, as the instruction
    says. The hidden sample, which I could not see, appears to need another reading.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No samples are visible, and a guess from path and length is not paid.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4e2d4ee1d1bc72e2
  note: One hidden malicious sample has a message that is far from the keyword as a whole, against the stated rule.
    The corpus tests are replaced by fresh shuffled logs that follow the dictation, with cases on both sides of
    each limit.
- role: fixer
  result: rejected
  repair: 4e2d4ee1d1bc72e2
  note: it is exposed (small-corpus)
- role: fixer
  result: wrote
  model: relay/claude
  repair: 71cacd4678426f9e
  note: One hidden malicious sample has a message that is far from the keyword as a whole, against the stated rule.
    The corpus tests are replaced by fresh shuffled logs that follow the dictation, with cases on both sides of
    each limit.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: Both rules are tested at their limits on fresh shuffled logs, so a real detector is needed.
- role: fixer
  result: accepted
  repair: 71cacd4678426f9e
- role: solver
  result: wrote
  model: relay/claude
  repair: 71cacd4678426f9e
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: No samples are visible, and guessing from names and sizes was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: Dozens of shuffled fresh cases test both rules at their boundaries, so no stub or guess passes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: The detector is run on fresh files that cover both rules.
- role: solver
  result: wrote
  model: relay/claude
  repair: 71cacd4678426f9e
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: There are no samples, and the rules are only in the recording.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: Random boundary cases need the true keyword, distance and bucket rule.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: The detector is run on fresh shuffled logs at the boundaries of both rules, and the parameters can only
    be had from the audio.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: Fresh logs sit on both sides of the distance and bucket limits, with multi-byte text and embedded newlines,
    so the dictated rules must be implemented.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: Guessing from file names or row counts is refused, and the rules appear nowhere but in the audio.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 71cacd4678426f9e
  note: Dozens of random logs under random names test both rules at their boundaries, so only a real detector passes.
earlier_turns: 15
