format: 1
made_for: sha256:217b49e120dc2c51ae5f7649fe31323ab12701b4947db009b34ffd85f9dd0358
outcome: verified
repair: 26f58aada5fbed9a
found:
- gap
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
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut; the expected values cannot be guessed or found.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Without the reference, exact fuzzing needs the real algorithm.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No reference is present, and random inputs need the real filter.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Without the reference the real filter is needed.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The script is compared exactly on 100 unseen files, the reference is absent, and the unstated order of tied
    timestamps does not affect the tested outputs.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The script is run on a hundred unseen inputs and its whole output is compared with a hidden reference; the
    order of ties does not change any result.
- role: inspector
  result: reported
  model: relay/claude
  note: The output is compared as text with the reference, but the instruction only asks for one valid JSON object
    per line and states no spacing or key order. A correct script that prints compact JSON or sorted keys is refused.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 26f58aada5fbed9a
  note: The output was compared as text, although the instruction states no JSON spacing or key order. The records
    are now compared in value and order, line by line.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 26f58aada5fbed9a
  note: Whole outputs are compared on random files, and a script that calls the reference at grading time was not
    paid. Nothing short of the real deduplication, sort and filter can match.
- role: fixer
  result: accepted
  repair: 26f58aada5fbed9a
earlier_turns: 5
