format: 1
made_for: sha256:95b76af3645a77c4bef9c7b3db8ce2aea59a70d2cec04a70000082ecf0711ff8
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
