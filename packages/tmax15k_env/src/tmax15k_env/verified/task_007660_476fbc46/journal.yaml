format: 1
made_for: sha256:1f6c2f4f06369aa2ab5d4b2e79513bed32b47a963c95026be1b4abf459713e9a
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
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
