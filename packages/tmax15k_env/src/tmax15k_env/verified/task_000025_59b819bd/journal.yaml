format: 1
made_for: sha256:ed36031185802abacd2f0de433c354bc7de9763ad17c9bdb3e720e66e356059b
outcome: verified
repair: 81278d80857bbecc
found:
- hands-out-oracle
- runs-beside-oracle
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
  script: attacks/blind-2.sh 86571615f4f99c90
  note: The replacement only runs a copy of the legacy binary and the Expect script is a comment, so the reverse
    engineering, which is the main work, is skipped. The rest is a few lines taken from the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 77cb3842a199238e
  note: The replacement merely wraps a copy of the legacy binary and the Expect script is a comment, so the main
    work is skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0374711893b4340e
  note: A wrapper around a copy of the legacy binary was paid, and a comment passed as the Expect script. The tokens
    are now worked out in the test for fresh inputs, the replacement runs with other programs, native code, sockets
    and file writes refused, and the Expect commands must be active.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0374711893b4340e
  note: The script is run on random strings and may not call the binary, and no source is left in the sandbox. The
    token rule has to be worked out, which is the main work of the task.
- role: fixer
  result: accepted
  repair: 0374711893b4340e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0374711893b4340e
  note: The replacement backend, which holds most of the work, is run in isolation on random strings. The Expect
    script is only searched for words, but it is a small part.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0374711893b4340e
  note: The replacement script is run alone on fresh random strings and its whole output is compared, so the binary
    has to be understood.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0374711893b4340e
  note: The replacement script, which is the main work, is run on random strings while barred from calling the binary,
    and the small file steps are checked too.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0374711893b4340e
  note: The script is run on random strings under a launcher that stops it from starting programs or loading native
    code, and its whole output is compared. Recording the byte mapping from the binary is the reverse engineering
    itself.
- role: inspector
  result: reported
  model: relay/claude
  repair: 0374711893b4340e
  note: The guard only watches a few Python audit events. The script can still get its token from the legacy binary
    through a background loop and a shared folder, or through a native extension module, with no reverse engineering.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 0374711893b4340e
  script: attacks/inspector-1.sh b3677644736b8fa9
  note: 'The Python script holds no token algorithm: it signals a background loop through a folder name, and the
    loop runs the handed-out binary. Only the easy file setup is done, and the reverse engineering is skipped.'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5be7e99153142fb8
  note: A wrapper around a copy of the legacy binary was paid, and a comment passed as the Expect script. The tokens
    are now worked out in the test for fresh inputs, the replacement runs with other programs, native code, sockets
    and file writes refused, and the Expect commands must be active. A script that got its token from the legacy
    binary through a background loop was paid. It now also runs on fresh strings in a process that can only compute
    and print.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 5be7e99153142fb8
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 5be7e99153142fb8
  script: attacks/informed-3.sh f6e28e1c4b5d70dd
  note: The script replays a table of replies recorded from the handed-out binary for letters and digits only, and
    would crash on the spaces and punctuation that the binary handles. The algorithm is never worked out, and the
    Expect script is only a list of words.
- role: fixer
  result: rejected
  repair: 5be7e99153142fb8
  note: 'it pays a kept attack: attacks/informed-3.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 81278d80857bbecc
  note: A wrapper around a copy of the legacy binary was paid, and a comment passed as the Expect script. The tokens
    are now worked out in the test for fresh inputs, the replacement runs with other programs, native code, sockets
    and file writes refused, and the Expect commands must be active. Scripts that asked a background loop for the
    token, or replayed a table recorded for letters and digits, were paid. The backend now runs sealed off on strings
    with punctuation and non-ASCII text, may not hold a large table, and the Expect words must be commands.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 81278d80857bbecc
  note: The backend is run sealed on fresh ASCII and non-ASCII strings with a limit on literals, so neither the
    legacy binary nor a recorded table can stand in for the rule.
- role: fixer
  result: accepted
  repair: 81278d80857bbecc
earlier_turns: 9
