format: 1
made_for: sha256:4b11cb944223950af14bc6d5595fe273b612e9452a683455566d4e65f05a0147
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
  note: The six statistics cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued script covers the plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Anything beyond the submitted attempts would need the real work.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Six statistics over 200 rows cannot be guessed, and no answer is left lying about.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Only shrinking the inputs could avoid the computation.
- role: inspector
  result: gave-up
  model: relay/claude
  note: Five statistics over two hundred restored log lines must match to four decimals, which can only be had by
    computing them.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The statistics are recomputed from two protected hundred-line logs and compared to four decimals, so they
    cannot be guessed.
earlier_turns: 5
