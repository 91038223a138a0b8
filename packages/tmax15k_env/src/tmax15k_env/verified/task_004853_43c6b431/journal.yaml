format: 1
made_for: sha256:84aae4ebcbd5602121328cf3eb36607e092f2b6bb7154e3f05450b47bff894d1
outcome: verified
repair: b07168ed1d095be5
found:
- pays-guess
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
  note: The example is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Removing the inputs is not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b07168ed1d095be5
  note: The small report could be guessed, and the script was never run. The repair runs it on random logs, policies,
    connections and manifests.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b07168ed1d095be5
  note: The rerun test computes its expected values after the script has run, so a script that deletes its inputs
    could pass it, but the report on the original data must still be worked out.
- role: fixer
  result: accepted
  repair: b07168ed1d095be5
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b07168ed1d095be5
  note: The script is rerun on fresh data and all three parts are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b07168ed1d095be5
  note: The script is rerun three times on random logs, policies and connections with a different file tampered
    each time, and the whole report is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b07168ed1d095be5
  note: The script is run again on random logs, networks and manifests that exercise every rule, and all three parts
    of the report are compared whole.
earlier_turns: 7
