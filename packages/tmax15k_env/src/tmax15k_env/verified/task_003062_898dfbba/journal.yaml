format: 1
made_for: sha256:7148ecee3055a016cf183f465bf09d1d0a2cc1664eb2e83e6e89ef3b00ff59e2
outcome: verified
repair: 4e338ffb6d5957bf
found:
- pays-comments
- pays-attack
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
  script: attacks/blind-1.sh 05f9bf1113efd891
  note: The reply is canned, and no graph is evaluated.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4e338ffb6d5957bf
  note: The logged result could be worked out from the instruction. The service is now given new graphs, and the
    Ruby script is run.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4e338ffb6d5957bf
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 4e338ffb6d5957bf
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4e338ffb6d5957bf
  note: The API is checked on random graphs, and the Ruby script is rerun.
earlier_turns: 8
