format: 1
made_for: sha256:4c8375c05ce7739d347c388d2aaeb95dff2134efac11aed1f3098565b14cc5c3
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
  note: The example is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The programs are never run and the example gives the first line, but the second mean must be worked out.
