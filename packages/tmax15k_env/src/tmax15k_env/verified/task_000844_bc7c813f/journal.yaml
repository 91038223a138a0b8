format: 1
made_for: sha256:051ff8a5382f0b044fab42a4d7053a01c57e74975a6e3cb057e23b2f5ff49149
outcome: verified
repair: e68876465ed32016
found:
- hands-out-oracle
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
  script: attacks/blind-2.sh 5d9b7102342fb1f6
  note: The Go program only embeds and executes the legacy binary, so nothing is reverse-engineered or reimplemented.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A copy of the legacy binary is the only shortcut needed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: e68876465ed32016
  note: A Go program that embedded and ran the legacy binary was paid. The expected archives are now worked out
    in the test from fresh packs, and main.go is rebuilt alone and run in an empty root, so no copy of the legacy
    binary can help.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e68876465ed32016
  note: The source is rebuilt, may not start programs and runs in isolation on random packs, so the real conversion
    is needed.
- role: fixer
  result: accepted
  repair: e68876465ed32016
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e68876465ed32016
  note: The source is rebuilt, isolated and compared on random packs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e68876465ed32016
  note: 'Sound: the binary and an isolated rebuild of the source are compared byte for byte on random packs, so
    the legacy program cannot be wrapped.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e68876465ed32016
  note: The program is compared byte for byte on fresh random packs, and its source is rebuilt and run in isolation,
    so the legacy binary cannot be wrapped.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e68876465ed32016
  note: The Go source is rebuilt alone, limited in size, and run in an empty root on random packs with whole archives
    compared, so it can neither reach nor embed the legacy binary.
earlier_turns: 8
