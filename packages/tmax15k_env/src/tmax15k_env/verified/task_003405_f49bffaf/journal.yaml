format: 1
made_for: sha256:f4f5012e34141456a39924d6ab3edd8e4b982ac2427913c2592011ab915f3d1a
outcome: verified
repair: 98ec31ae91a93e00
found:
- pays-guess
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
  script: attacks/blind-3.sh 178027078b1b5bf5
  note: It guesses one of three files.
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
  repair: 98ec31ae91a93e00
  note: The answer could be copied from the instruction. The resolver is now run on new entries and constraints.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 98ec31ae91a93e00
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 98ec31ae91a93e00
- role: solver
  result: wrote
  model: relay/claude
  repair: 98ec31ae91a93e00
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 98ec31ae91a93e00
  note: The script is run again on other entries, so a constant cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 98ec31ae91a93e00
  note: The resolver is rerun with four constraints on random entries, one of them corrupt, so a stub or a guess
    cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 98ec31ae91a93e00
  note: The main requested program is run on fresh data and compared with a reference, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 98ec31ae91a93e00
  note: The resolver is run on random index entries with several constraints, which need numeric version order and
    the checksum test.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 98ec31ae91a93e00
  note: The resolver is run on a new library with random file names, a corrupted entry and versions that defeat
    string ordering, under every operator.
earlier_turns: 11
