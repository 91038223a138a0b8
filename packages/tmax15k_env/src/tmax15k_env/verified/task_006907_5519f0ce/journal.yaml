format: 1
made_for: sha256:af7fed414d4456c7bd29043d315fa9a5af499a1df62c518e8f1ca24c20ab09fb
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
  note: The outputs are compared exactly with fixed values that must be computed.
