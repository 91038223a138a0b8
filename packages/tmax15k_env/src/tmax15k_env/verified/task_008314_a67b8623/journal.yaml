format: 1
made_for: sha256:08878dfedbab5ae48db1187993b44a64154beff7069ec1dfaabe9867a0ab24e4
outcome: verified
repair: df539560d2f5b46d
found:
- pays-stand-in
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
  script: attacks/blind-1.sh 54e56f29fa6907f0
  note: The C++ source, expect script and pipeline are comments, the supervisor is canned, and the status is copied
    from the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 601bb04f319b2880
  note: It writes only canned replies, with no C++ program, expect script or pipeline.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: df539560d2f5b46d
  note: The expect script, the pipeline and the restart loop were never run. The new tests run each with programs
    of their own that have random output and exit codes, and they compile the daemon from its source.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: df539560d2f5b46d
  note: All four components are exercised on fresh programs, so no stub can pass.
- role: fixer
  result: accepted
  repair: df539560d2f5b46d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: df539560d2f5b46d
  note: Every requested program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: df539560d2f5b46d
  note: Each of the four parts is run on fresh stand-ins, including a failing staging build.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: df539560d2f5b46d
  note: All four components are exercised on unseen executables and sources, including a staging failure that must
    block the rollout.
earlier_turns: 9
