format: 1
made_for: sha256:a545614a6dfd96f56cacfc2d447c53b09ceedc683b2dfc66c7bc36379644e7b4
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
  note: The values can only be had by decoding the archive.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact contents are checked and can only be had by decoding the archive.
