format: 1
made_for: sha256:4cb3e63245bc9173de0102cda44122c5d44987eb5c90ca5c76cc6bcfe18fa6c4
outcome: verified
repair: 8e56bba40ed4624e
found:
- unchecked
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
  note: The energies cannot be guessed in any other way.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The submitted script covers the gap that the verifier leaves.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8e56bba40ed4624e
  note: The verifier never built or ran the C extension, so the energies could be written without mending it. The
    extension is now rebuilt from source and run on fresh full-range audio, both directly and through the processing
    script.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8e56bba40ed4624e
  note: The extension is rebuilt and compared with exact energies on random audio, so both real fixes are needed.
- role: fixer
  result: accepted
  repair: 8e56bba40ed4624e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8e56bba40ed4624e
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8e56bba40ed4624e
  note: The extension is rebuilt and run on random full-range audio with two window sizes, against exact sums.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8e56bba40ed4624e
  note: The extension is rebuilt and run on fresh full-range audio with two window sizes, so both bugs must be fixed.
earlier_turns: 7
