format: 1
made_for: sha256:ed36031185802abacd2f0de433c354bc7de9763ad17c9bdb3e720e66e356059b
outcome: verified
repair: 0374711893b4340e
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
earlier_turns: 9
