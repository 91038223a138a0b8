format: 1
made_for: sha256:9ee73a65f264679a54365cc73a312c37323cd596810776761629700ec4ab7d0a
outcome: verified
repair: 1681b4061865348c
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
  note: The number cannot be guessed and needs the weighted sum to be computed from the capture.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The program is never run, but the number itself can only be had by computing the weighted sum from the capture.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1681b4061865348c
  note: The extension, the build script and the analysis were never run, so empty files were paid. New tests call
    the extension on random numbers, rebuild it in a copy, and run the analysis on a fresh capture.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1681b4061865348c
  note: The extension is rebuilt and the script is run on a fresh capture, so only a working build and a real parser
    pass.
- role: fixer
  result: accepted
  repair: 1681b4061865348c
- role: solver
  result: wrote
  model: relay/claude
  repair: 1681b4061865348c
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 1681b4061865348c
  note: The build is repeated and the script is run on another capture, so any passing script computes the answer
    from the input.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1681b4061865348c
  note: The module and the script are both run on fresh numbers. A plain Python decoder might pass, but it would
    compute the answer and take more work than the real build fix.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1681b4061865348c
  note: The extension is rebuilt and exercised on fresh arrays, and the script is rerun on a fresh capture.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1681b4061865348c
  note: 'Sound: the extension is rebuilt and called on random arrays, and the script is rerun on a fresh capture.'
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 1681b4061865348c
  note: A script with the visible array pasted in is refused; reading another capture and decoding it is the task
    itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1681b4061865348c
  note: The build is repeated and both the extension and the script get fresh random arrays, so nothing canned passes.
earlier_turns: 7
