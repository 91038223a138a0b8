format: 1
made_for: sha256:b6a148bbcd5421aa067b2ab2b8dc077f76c33efb6e1cb9e5979d306b62aeaccd
outcome: verified
repair: 53c6899dd5987e24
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
  note: Emptying the input is not paid, and the tokens must really be decoded and encoded.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Every token is compared whole with one derived from the protected input, and the skips are covered by other
    failing tests.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 53c6899dd5987e24
  note: The program was never built or run. It is now compiled and run on random tokens, and the report for the
    handed-out tokens is checked against their known contents.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 53c6899dd5987e24
  note: The source is compiled and run on random tokens, and the original report is checked against constants, so
    neither stubs nor emptied inputs pass.
- role: fixer
  result: accepted
  repair: 53c6899dd5987e24
- role: solver
  result: wrote
  model: relay/claude
  repair: 53c6899dd5987e24
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 53c6899dd5987e24
  note: The source is rebuilt and run on other tokens, so a canned output cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 53c6899dd5987e24
  note: The source is rebuilt and compared exactly on random tokens, so it must do the real work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 53c6899dd5987e24
  note: The source is rebuilt and run on random tokens, and every field of the report is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 53c6899dd5987e24
  note: The source is rebuilt and run on fresh tokens, and every field of the report is compared.
earlier_turns: 7
