format: 1
made_for: sha256:b62aa3f9035b9d493819ab2ed13adfb130c7c04507736f2217103ba5daf2b52b
outcome: verified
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
  note: The encoded string can only be had by finding and applying the encoding, which is the whole task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact encoded string is required, and producing it is the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The answer is compared exactly and needs the encoding to be deduced from the log, which is the whole task.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The answer can only be had by decoding the logged cookie and applying its encoding, which is the whole task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The comparison leaves no other way around the real work.
earlier_turns: 5
