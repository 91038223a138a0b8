format: 1
made_for: sha256:ea9f31a2502031e145890bd5ad879b9e5171bb88ba4e426e578b91ecb9909a47
outcome: verified
repair: dd8c142bfa0d39e4
found:
- gap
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
  note: The token needs the key, which takes the real analysis.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The token is compared exactly and needs the recovered key.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The token can only be had by recovering the key, which is the task.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The token can only be had by recovering the key, which is the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact token is compared, and it needs the key.
- role: inspector
  result: reported
  model: relay/claude
  note: 'No single key fits the log: two records imply one key and the other two agree on a different, longer one.
    The instruction does not say that records are corrupted or how to choose, so an honest solver who trusts the
    longer records is refused.'
- role: fixer
  result: wrote
  model: relay/claude
  repair: dd8c142bfa0d39e4
  note: No single key fits all the records, and the instruction did not say how to choose. It now says that some
    tokens are damaged and gives a rule that singles out one key.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: dd8c142bfa0d39e4
  note: The token is compared exactly and the key lies nowhere in plain sight, so it has to be recovered from the
    records.
- role: fixer
  result: accepted
  repair: dd8c142bfa0d39e4
- role: inspector
  result: gave-up
  model: relay/claude
  repair: dd8c142bfa0d39e4
  note: The exact forged token is compared, and it can only be had by recovering the key from the log and applying
    it; the stated rule gives one key.
earlier_turns: 5
