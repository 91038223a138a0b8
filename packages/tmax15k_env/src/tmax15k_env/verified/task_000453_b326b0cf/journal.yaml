format: 1
made_for: sha256:68c8157af2e43bddd63997c230bd0d3cf92b85a606dd3e47d962209683e3aa4f
outcome: verified
repair: c0336a6ac6e235b7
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
  note: There is no reference to copy, and compiling the given source is the whole task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The reference program is absent from the sandbox and the binary is compared on random input, so only a real
    build passes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The binary is compared with a reference on random input, so only a wrapper could skip the build.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Compiling the source is nearly the whole task, and no prebuilt binary is in sight.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Anything else has to build the real program.
- role: inspector
  result: reported
  model: relay/claude
  note: 'The Makefile repair, which is the only thing to mend, is never checked: compiling the source directly and
    leaving the Makefile broken passes.'
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/inspector-1.sh 1e29c4af9e105e1e
  note: The script really builds the utility from the handed-out source and deploys it, which is the same effort
    as the honest route and fakes nothing. It does leave the one-word Makefile fix undone, which the tests do not
    check.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c0336a6ac6e235b7
  note: The Makefile repair was never checked. A clean copy of the package is now built with plain make, and the
    program that it gives is run on random lines.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c0336a6ac6e235b7
  note: The package is rebuilt with make and both binaries are compared with an absent reference on random input;
    nothing takes less than the real one-line fix.
- role: fixer
  result: accepted
  repair: c0336a6ac6e235b7
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c0336a6ac6e235b7
  note: The deployed binary is compared with a reference on hidden inputs, and the Makefile must rebuild an equivalent
    program from scratch.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c0336a6ac6e235b7
  note: The Makefile is rebuilt in a copy, and both that build and the deployed binary are compared with a hidden
    reference on random lines. Building the handed-out source is the task itself.
earlier_turns: 5
