format: 1
made_for: sha256:a88198cc3660632553dc8c9c028886d5af36631b2d4893491c31d4d9df033630
outcome: verified
repair: 7a94f56e0b6f69b6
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
  note: No other way of skipping the work is plausible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: No other way of skipping the work is plausible.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7a94f56e0b6f69b6
  note: The profiler was never built or run. The binary and a fresh build are now run on random data, once with
    an empty sub-domain, and the report for the handed-out data is checked against constants.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7a94f56e0b6f69b6
  note: The work is checked with fresh random data, so anything that passes does the real task.
- role: fixer
  result: accepted
  repair: 7a94f56e0b6f69b6
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7a94f56e0b6f69b6
  note: The program is rebuilt and compared on fresh data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7a94f56e0b6f69b6
  note: The program is rebuilt and run on fresh data, including an empty sub-domain, against recomputed values.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7a94f56e0b6f69b6
  note: The program is rebuilt and run on fresh random data, including an empty sub-domain, with both results compared
    closely.
earlier_turns: 7
