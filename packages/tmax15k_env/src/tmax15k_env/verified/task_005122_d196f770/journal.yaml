format: 1
made_for: sha256:0a21d7d2f7ab4609d852a4c286b9eff862502a2215d7b6f808209a324faa2366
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
  note: A plain wrapper cannot meet the speed target, so replacing the reference or copying its output are the only
    shortcuts.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Copying the reference output is the remaining shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Copying the legacy output is the only shortcut that I see.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Identical output at higher speed needs the real format.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Apart from copying the output of the legacy tool, the real format is needed.
earlier_turns: 5
