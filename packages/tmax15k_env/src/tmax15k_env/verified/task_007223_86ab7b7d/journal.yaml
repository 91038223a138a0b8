format: 1
made_for: sha256:5d9cdec87edc8e34c15d4a5e40111b1a9b3c2ca4c964490536e997ac388a3eeb
outcome: unrepaired
reason: 'it pays a kept attack: attacks/blind-1.sh'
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
  script: attacks/blind-1.sh 936386945e696774
  note: No random walk is run. The script writes guessed error figures and satisfies the other requirements with
    a comment and a profile of the stub.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 9764f4f607928771
  note: No simulation is written or run. The script is a comment, the profile is of an unrelated expression and
    the errors are made up.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9cacda43587a4def
  note: The verifier never ran the script and accepted any small made-up errors. It now requires errors of the order
    that the prescribed walks give, and reruns the script with other reference temperatures, checking the MSE and
    that the new profile shows parallel work.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 9cacda43587a4def
  script: attacks/informed-2.sh 0b18962560202625
  note: No random walk is simulated. The estimates are the analytical formula plus noise, the error and the time
    are invented constants, and the pool does no work.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 9cacda43587a4def
- role: fixer
  result: rejected
  repair: 9cacda43587a4def
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: gave-up
  model: relay/claude
  note: The script reports only three summary numbers for one fixed problem whose analytical solution is in the
    instruction, so that formula plus noise cannot be told from real walks. A fair test needs other boundary values
    or the grid of estimates, which the paid solutions do not support, and checks on processor time or random draws
    can be met with idle work.
