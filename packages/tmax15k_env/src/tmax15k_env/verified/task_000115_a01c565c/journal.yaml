format: 1
made_for: sha256:e5593d93b8a87aaf36046d2752f72bcc03ad2d2e59ffb2cfa9a44e8a3b625763
outcome: verified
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
  note: No reference program or copy of the prefix is in the sandbox, and the output depends on the argument, so
    there is nothing to copy or guess.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Calling the reference is not paid, and the prefix cannot be guessed.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The prefix is only in the image and cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The reference cannot be wrapped or linked, and the prefix cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Without the reference, the prefix must be read and the algorithm written.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The prefix is only in the image, and no reference program is in sight.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Without the reference, the prefix must be read from the image.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The program is compared on many random paths, the prefix can only be read from the image, and handing the
    call to the reference is not paid.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The executable is compared with a hidden reference on a thousand unseen paths, and the prefix can only be
    had from the image.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The prefix is only in the image, the reference is absent during the work, and a wrapper around it is not
    paid. Output is compared whole on a thousand random paths.
earlier_turns: 8
