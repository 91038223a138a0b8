format: 1
made_for: sha256:2b9ec13c5d137f8225b34887f3c26d23684a1ae7b5cc2de32dbd08be710d50d7
outcome: verified
repair: ac3e4793776d4f19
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
  note: Flattened samples are not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Deleting the samples is not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ac3e4793776d4f19
  note: The integration script was only searched for two words and never run. It now runs on fresh samples of several
    lengths, must print exactly the ordered sum of the partial sums, and must leave no temporary files in its working
    or temporary directory.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ac3e4793776d4f19
  note: The script is run on fresh samples and must match the chunked sum exactly, so the main work cannot be skipped.
- role: fixer
  result: accepted
  repair: ac3e4793776d4f19
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ac3e4793776d4f19
  note: The script is compared exactly on fresh samples, so the ordered chunk sums must really be computed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ac3e4793776d4f19
  note: The script is run on random files of several lengths and must match the chunked, ordered sum to the last
    digit; any passing script has to compute it.
earlier_turns: 7
