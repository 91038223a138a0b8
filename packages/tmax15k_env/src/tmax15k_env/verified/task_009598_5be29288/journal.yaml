format: 1
made_for: sha256:ea9f31a2502031e145890bd5ad879b9e5171bb88ba4e426e578b91ecb9909a47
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
earlier_turns: 5
