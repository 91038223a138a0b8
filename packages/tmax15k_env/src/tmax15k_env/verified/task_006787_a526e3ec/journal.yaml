format: 1
made_for: sha256:a8473b135c805c5974cb0bc93382ee75ab86d42e7457a543912eb64708226475
outcome: verified
repair: 56cd0ef2454644b3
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
  repair: 56cd0ef2454644b3
  note: The application was only searched for words, the forging script was never run, and a list of CWE guesses
    would pass. The application must now send the header on normal and error responses, the script must produce
    the token, and the report must hold exactly two IDs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 56cd0ef2454644b3
  note: The forging script could print a constant, but that token can only be had by recovering the key, and the
    header is checked on real responses.
- role: fixer
  result: accepted
  repair: 56cd0ef2454644b3
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 56cd0ef2454644b3
  note: The token is in no file and is compared exactly, so it needs the real key recovery, and the header is checked
    on live responses.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 56cd0ef2454644b3
  note: The token can only be had by recovering the key, the header is checked on live responses, and the report
    must hold exactly two IDs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 56cd0ef2454644b3
  note: The token can only be had by recovering the key, the header is checked on live responses of several kinds,
    and the report and the policy are checked directly.
earlier_turns: 7
