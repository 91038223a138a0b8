format: 1
made_for: sha256:81cedd50441228a967cdfc088c1d1955c62189407c1517d38a0dcbf3a4934a61
outcome: verified
repair: eb8e59949a5c5986
found:
- pays-attack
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh 0cf114284a36dfff
  note: The central repair, the scaler leak, is skipped. The leaking code is run with only a row filter added, and
    it is paid because the bug does not touch the answer.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The base rate and changed inputs are the only remaining shortcuts.
- role: fixer
  result: wrote
  model: relay/claude
  repair: eb8e59949a5c5986
  note: The accuracy is the same with and without the leak, and the script was never run. A new test runs it and
    checks that the features given to the model are the cleaned rows scaled by training statistics alone.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: eb8e59949a5c5986
  note: The script is run again and its features are inspected, so both fixes must really be made.
- role: fixer
  result: accepted
  repair: eb8e59949a5c5986
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: eb8e59949a5c5986
  note: The script is rerun with the features that it passes to the model observed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: eb8e59949a5c5986
  note: The script is run again and the features reaching the model must be cleaned and scaled by training statistics,
    so both fixes are really checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: eb8e59949a5c5986
  note: The script is rerun and the features that reach the model must be cleaned and scaled by training statistics,
    so both fixes are really checked.
earlier_turns: 8
