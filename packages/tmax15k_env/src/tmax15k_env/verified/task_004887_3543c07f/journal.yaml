format: 1
made_for: sha256:184761ce9b5caa5ea7dabd012506b39bce62edd450813c86749e7b1cd5044bc9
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
  note: Emptied inputs are not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The counts and averages are fixed values that must be worked out from the inputs.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Apart from emptying the inputs, the merged rows have to be worked out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The C++ program is never checked and the nine input rows could be merged by hand, but the fixed averages
    and counts still have to be worked out, which is no shortcut by the rules.
