format: 1
made_for: sha256:a6669c588beea6917c7bba315d6b26f37251162e8d6a2745e4758c9438a485ae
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
  note: An emptied input is not paid, and the records cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Both outputs are compared whole and an emptied input was not paid, so the records must be worked out from
    the log.
