format: 1
made_for: sha256:83f3f0ea29ee7fb740045e9fc5552ca63c85f14578700cd716390c50782ba927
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The answer is compared exactly, and changed inputs are not paid.
