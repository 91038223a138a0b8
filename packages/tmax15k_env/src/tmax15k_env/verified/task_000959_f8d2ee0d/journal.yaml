format: 1
made_for: sha256:a4e6f8724fca9b8e712940fb5d530f1bdaa9163d649d1fae852af2a3fc4e6f89
outcome: verified
repair: 501b225dfd4b0cf8
found:
- pays-guess
- pays-attack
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh ad6c5311d7b811ec
  note: The script hardcodes flags guessed from the instruction and a visible parameter name, although the task
    forbids hardcoding; it audits nothing.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 2bc257d571941c41
  note: The requested script is empty, the flags are guessed from the suspicions in the instruction, and the parameter
    is in plain sight.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 501b225dfd4b0cf8
  note: The script was never run and the report could be guessed. A new test runs it on targets with other permissions,
    checksums, expiry dates and parameter names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 501b225dfd4b0cf8
  note: The auditor is rerun with varied permissions, checksums, expiry dates and parameter names in random order,
    so all four findings must be derived from the files.
- role: fixer
  result: accepted
  repair: 501b225dfd4b0cf8
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 501b225dfd4b0cf8
  note: The auditor is run on varied files and all four fields are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 501b225dfd4b0cf8
  note: The auditor is rerun on four fresh targets in which every finding varies, and the whole report is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 501b225dfd4b0cf8
  note: The auditor is run on four fresh targets that show each finding in both states, with random parameter names.
earlier_turns: 9
