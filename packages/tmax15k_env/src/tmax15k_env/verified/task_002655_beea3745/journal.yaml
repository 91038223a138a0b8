format: 1
made_for: sha256:78eaa384e57b7dece30c8021a1d13f31df561d813851d3e1bac2dcd6ab2a14f8
outcome: verified
repair: 1ec067ab34b60a36
found:
- refuses-solution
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
  script: solutions/solver-1.sh 1bf02af2df7e9d6d
  note: The hook does what is asked. The verifier fails before reaching it, because Git refuses to let root clone
    a repository owned by another user, and the instruction does not ask for a change to that setting.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 7bab17accd8b4416
  note: The hook does what is asked. The verifier fails at its own clone, because Git refuses a repository owned
    by another user.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The two canned hooks are the only plausible shortcuts.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued hook already ignores everything that is pushed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 99a03d0fee998da9
  note: The verifier's own clone failed because the repository belongs to another user and root has no Git identity.
    A fixture supplies both settings, and a new test pushes randomly named images so that a hook must measure them.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 99a03d0fee998da9
  script: attacks/informed-2.sh b3d76f0d0b01cc29
  note: The hook reads no commit and measures no image. It only alternates between accepting and refusing, and it
    names every stored image.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 99a03d0fee998da9
- role: fixer
  result: rejected
  repair: 99a03d0fee998da9
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1ec067ab34b60a36
  note: The verifier's own clone failed because the repository belongs to another user and root has no Git identity.
    A fixture supplies both settings. A new test makes a random series of pushes with randomly named images, and
    checks that only the oversized image is refused, named and logged.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1ec067ab34b60a36
  note: The hook is tried with random sparse and dense images in random files, so it must read the pushed JSON and
    measure real disk use.
- role: fixer
  result: accepted
  repair: 1ec067ab34b60a36
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1ec067ab34b60a36
  note: The main work is exercised on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1ec067ab34b60a36
  note: The hook is tried with real pushes that name fresh sparse and dense images in added and modified files,
    and its message and log are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1ec067ab34b60a36
  note: The hook is tried with random pushes of freshly named sparse and dense images, and its verdicts, messages
    and log entries are checked.
earlier_turns: 13
