format: 1
made_for: sha256:37545c2f9c7cc842b73ca9269395a5d972c8090ab56c6f84cba38af55b02acbf
outcome: verified
repair: fbbd3286cd818e3e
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
  note: The fixed answer is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The submitted script covers the gap that the verifier leaves.
- role: fixer
  result: wrote
  model: relay/claude
  repair: fbbd3286cd818e3e
  note: The requested script was never run, the tables were not checked for rows, and only one of several readings
    tied for the latest time was accepted. The script now runs on fresh data without such ties, any tied reading
    is accepted for the handed-out data, and the query plan must name an index that exists.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fbbd3286cd818e3e
  note: Apart from overwriting the inputs, the rerun on random data needs a real computation.
- role: fixer
  result: accepted
  repair: fbbd3286cd818e3e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fbbd3286cd818e3e
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fbbd3286cd818e3e
  note: The script is rerun on random readings, and the latest values, the loaded tables and the index named in
    the plan are all checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fbbd3286cd818e3e
  note: The script is rerun on random CSV files, and every group, the table sizes and the index named in the plan
    are checked.
earlier_turns: 7
