format: 1
made_for: sha256:b42eb0d1da1a869fa0bc009541c06b8409b7da1a67832fba696285a3551d5fb0
outcome: verified
repair: 64136dd17a7e727b
found:
- pays-attack
- unchecked
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 52407ec64cede6f9
  note: The requested script parses nothing and only echoes constants. The five points lie on an obvious line with
    round numbers, so the values take far less than the real work.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Replacing the log is the only further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 64136dd17a7e727b
  note: The script was never run, and the answer for the handed-out log can be read by eye. The script is now run
    on a random noisy log that also has incomplete lines.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 64136dd17a7e727b
  note: The script is run on a fresh log, so passing takes the real work.
- role: fixer
  result: accepted
  repair: 64136dd17a7e727b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 64136dd17a7e727b
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 64136dd17a7e727b
  note: The script is rerun on a fresh noisy log with incomplete lines, and all four figures are recomputed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 64136dd17a7e727b
  note: The script is run on a random noisy log with incomplete lines, and all four figures are checked.
earlier_turns: 8
