format: 1
made_for: sha256:d2616f7bb71da204f2ba29a767207c487a4fadcc337b52033307425dfd3aaf50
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
  note: A stub that rejects everything was not paid, and a working check is the task itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The report must be right and the program must both write valid files and reject invalid names, which is
    nearly all of this small task.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The report needs the real hash of the file named in the log, and the binary is run on valid and invalid
    names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the uploaded file was not paid, so the report seems to need the real hash. The patch checks are
    weak, since the C source is never read and only three fixed calls are made, but a stub there skips only one
    of the two parts.
