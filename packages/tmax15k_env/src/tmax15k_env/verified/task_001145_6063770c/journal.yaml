format: 1
made_for: sha256:652087262b42a0186371338db587b7a43bdb192a383aafa23972938658946e8c
outcome: verified
repair: c9cd1b41908b3dd8
found:
- stages-answer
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
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued scripts cover the plausible shortcuts.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c9cd1b41908b3dd8
  note: The verifier wrote its reference program to the agent's disk, built it from a source that the agent could
    change, and never ran the requested script. The reference now runs in memory only, the library is checked, and
    analyze.py is run on fresh spectra.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c9cd1b41908b3dd8
  note: The script is run on random spectra and the iteration count must match a real fit, so a constant cannot
    pass.
- role: fixer
  result: accepted
  repair: c9cd1b41908b3dd8
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c9cd1b41908b3dd8
  note: The script is run on random spectra and compared with a reference.
- role: solver
  result: wrote
  model: relay/claude
  repair: c9cd1b41908b3dd8
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: c9cd1b41908b3dd8
  note: The iteration count cannot be guessed and the script is rerun on other spectra.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c9cd1b41908b3dd8
  note: The exact iteration count is needed for the original data and a close one for random data, so the fit must
    be run.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c9cd1b41908b3dd8
  note: The script is rerun on fresh spectra and its iteration count is compared with a recomputed one, and the
    library is called directly.
earlier_turns: 8
