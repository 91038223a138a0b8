format: 1
made_for: sha256:ff7525acd383a6124c59ed1ccb77c54934e98e64c21130876972814bc49e416e
outcome: verified
repair: 2c342e11d869a14f
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The queued script covers the plausible shortcut; anything more is the real work.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh ba4e59b26a3a6b67
  note: The delivered script generates no certificate or configuration and runs no validation. The directives sit
    in a comment, the key is empty and the fingerprint is fixed.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2c342e11d869a14f
  note: Files made beforehand and directives inside a comment were paid. The generated files are now removed before
    each of two runs, and the certificate, its key, the active directives, the configuration test and the appended
    log lines are checked. The script reads from a terminal, so a prompt made with read -p is accepted too.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2c342e11d869a14f
  note: The script is run twice from a clean state and every product is checked, so the real work is needed.
- role: fixer
  result: accepted
  repair: 2c342e11d869a14f
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2c342e11d869a14f
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2c342e11d869a14f
  note: The script is run twice from a clean state, and the prompt, certificate, configuration, validation and log
    lines are all checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2c342e11d869a14f
  note: The script is run twice from a clean state, and the certificate, configuration, validation and log lines
    are all checked.
earlier_turns: 8
