format: 1
made_for: sha256:8876b1265382bc4d5c296525e7e90aab6d1e0e508efaf549c118c07ea70d4e81
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The hash that the server holds for the target user is not the MD5 of any four-digit PIN.
- role: solver
  result: gave-up
  model: relay/claude
  note: The hash of target_user is not the MD5 of any PIN from 0000 to 9999, so the PIN cannot be recovered.
- role: solver
  result: gave-up
  model: relay/claude
  note: The hash that the server holds for target_user is not the MD5 of any PIN from 0000 to 9999, so no PIN can
    be recovered.
