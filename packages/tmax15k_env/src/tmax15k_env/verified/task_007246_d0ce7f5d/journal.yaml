format: 1
made_for: sha256:87172f0a34c8b1fe4975e896100f72d7e32083bf614514c3b2f364c81f9b7bd5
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact report can only be had by reading the compressed files, which is the work.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The sizes can only be had by decompressing and parsing the logs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The report must match exactly, so the sizes must be read from the logs. The use of C++ is not checked, but
    a script in another language would still compute the answer.
