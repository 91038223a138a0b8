format: 1
made_for: sha256:dbbf2c7ac1d4bdd5e1e45b40afa3c14dd22b3ed29b68979a7dfb4eed34e07ea2
outcome: verified
repair: aecb0a5b7bbe4890
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: aecb0a5b7bbe4890
  note: The transformation script was never run, so four typed records were paid. It now receives fresh log lines,
    among them malformed ones and messages that need JSON escaping.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: aecb0a5b7bbe4890
  note: The transformer runs on fresh lines, and the records can only be had by unpacking the nested archives.
- role: fixer
  result: accepted
  repair: aecb0a5b7bbe4890
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: aecb0a5b7bbe4890
  note: The transformer is run on fresh lines, and the final records can only be had by unpacking the archives.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: aecb0a5b7bbe4890
  note: The archived records can only be had by unpacking the nested backups, and the transform script is run on
    random lines with invalid ones mixed in.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: aecb0a5b7bbe4890
  note: The expected records can only be had by unpacking the nested archives, and the transform script is run on
    fresh lines.
earlier_turns: 7
