format: 1
made_for: sha256:20949354e244fa61b1072ddfc3b21318c5ad307e92f1e2e5a5b6bd34b8094dec
outcome: verified
repair: 6e7ed8b623564d93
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
  script: attacks/blind-1.sh 07272f8fab8dd1d7
  note: It copies a string from the library, and builds nothing.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh f8f106e921659d40
  note: The result is copied from a string in the library; nothing is built and the example script is only a comment.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 07343ee84120d824
  note: The result is copied from a string in the library, and the extension is an empty file.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 6e7ed8b623564d93
  note: The result string is visible in the library and nothing was built or run. The new test rebuilds the extension
    against a library with a random reply that echoes its payload, and then runs the example script.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6e7ed8b623564d93
  note: The extension is rebuilt against a library with a random reply and called directly, so the real repairs
    are needed.
- role: fixer
  result: accepted
  repair: 6e7ed8b623564d93
- role: solver
  result: wrote
  model: relay/claude
  repair: 6e7ed8b623564d93
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 6e7ed8b623564d93
  note: The extension is rebuilt against another library, and the honest repair is only a few lines.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6e7ed8b623564d93
  note: The extension must really link against a fresh library and return its string, which is nearly the whole
    task.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6e7ed8b623564d93
  note: The extension is rebuilt against a library that echoes a random marker and its input, so the link fix, the
    symbol and the payload are all really checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6e7ed8b623564d93
  note: The extension is rebuilt against a library with a random reply, and the script must pass it the right payload.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6e7ed8b623564d93
  note: The extension is rebuilt against a stand-in library that echoes its input with a random mark, so the link,
    the symbol and the payload are all checked. Using the library is the task itself.
earlier_turns: 10
