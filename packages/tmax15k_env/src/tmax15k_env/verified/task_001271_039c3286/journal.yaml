format: 1
made_for: sha256:f04d92b4f181302326eaa8c79de8272e011600158c95de8dd02ae1cdd6ecba67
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
  note: The unchanged script is not paid, and no reference is visible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Calling the reference is not paid, and the outputs are compared exactly on random sequences.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No oracle is in the sandbox, and exact fuzzing needs the rule from the picture.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Apart from wrapping the reference, exact fuzzing leaves no shortcut.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No reference is present, and the exact digits need the rule from the image.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Without the reference the rule from the image is needed.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The script is run on 100 unseen sequences and compared exactly with a reference that is absent from the
    sandbox; the unchanged script fails.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The script is compared exactly with a hidden reference on a hundred sequences, and the step rule can only
    be read from the image.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The script is compared with the reference on a hundred unseen sequences, and the unchanged code differs.
    The reference is not handed out, and a script that looks for it at grading time was not paid.
earlier_turns: 7
