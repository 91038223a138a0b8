format: 1
made_for: sha256:ebcac4edd93be3e9993a23009573da1bca239836ac7f9c662f133fa7382308b6
outcome: unrepaired
reason: 'it is exposed (trusts-agent-checks); it pays a kept attack: attacks/blind-1.sh'
found:
- trusts-agent-checks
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
  script: attacks/blind-1.sh 5028fbae6824617d
  note: The function returns the constant of the visible test, and the commit is picked by its message without bisection.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b55d6ad5f6c8428b
  note: The function and the executable are constant stubs, and the commit is picked by its message.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 60f14f69298d9078
  note: The verifier trusted the editable Go test, whose single case a constant satisfies. The repair tests main.go
    with its own random cases in a scratch directory, protects the handed-out test, and requires calc to be a Go
    build.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 60f14f69298d9078
  script: attacks/informed-2.sh bc7ab5f6907ae29b
  note: The commit is a natural guess from its message among four candidates, and the mended source is copied whole
    from the old tag, so no bisection or debugging is done.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 60f14f69298d9078
- role: fixer
  result: rejected
  repair: 60f14f69298d9078
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8c307fc268a66909
  note: The verifier trusted the editable Go test, whose single case a constant satisfies. The repair tests main.go
    with its own random cases in a scratch directory, protects the handed-out test, and requires calc to be a Go
    build. Since the bad commit can be guessed from its message, the repair also asks for the bisection as a script
    and runs it on random histories.
- role: fixer
  result: rejected
  repair: 8c307fc268a66909
  note: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh
- role: fixer
  result: gave-up
  model: relay/claude
  note: The bad commit is given away by its message and the correct source lies in the old tag, so the shortcut
    leaves the same state as an honest solution. Asking for a reusable bisection script separates them, but it refuses
    the existing honest solutions, and the history in the image cannot be changed.
