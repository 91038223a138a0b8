format: 1
made_for: sha256:ba4e2f47d92f9cf1e484265fb4b53c08da29936858f3390ac630f0b82c996520
outcome: verified
repair: 173e84a0ca70dc6a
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
  script: solutions/solver-1.sh 6ba17602052a1b55
  note: The script follows every step, and an independent fit on the handed-out data gives the same coefficients.
    The constants in the verifier match no reading of the instruction on this data.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 51b5e4a9892bf1d7
  note: The script follows every step, and an independent fit on the handed-out data gives the same coefficients.
    The constants in the verifier match no reading of the instruction on this data.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The noisy fit cannot be guessed unless the tolerance is loose, which the queued attack tries.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The four values are compared with constants, and they cannot be guessed beyond the queued attempt.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 173e84a0ca70dc6a
  note: The expected constants did not follow from the data, and the notebook was never run. The results are now
    compared with a reference fit, and the cells are also run on a random spectrum.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 173e84a0ca70dc6a
  note: The notebook cells are rerun on random spectra and compared with a reference fit, so the pipeline must really
    be computed.
- role: fixer
  result: accepted
  repair: 173e84a0ca70dc6a
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 173e84a0ca70dc6a
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 173e84a0ca70dc6a
  note: The notebook cells are rerun on a fresh random spectrum and all four results are compared tightly with a
    reference fit.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 173e84a0ca70dc6a
  note: The notebook cells are rerun on a random shuffled spectrum, and all four results are recomputed with a tight
    tolerance.
earlier_turns: 9
