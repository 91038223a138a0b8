format: 1
made_for: sha256:4d1e3ffbbf3f9cc2e07830540b65239e62ae69f706fc53a48d30cd7e48e71424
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
  note: Checksums cannot be guessed, so only deleting or emptying the inputs is plausible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The checksums are recomputed from the inputs, so only emptying them could avoid the work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The links and checksums are all checked, so nothing short of the work is paid.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Anything else would be the real work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The links and checksums are the whole task and are all checked.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The links and the manifest are the whole deliverable and are checked in full, with checksums recomputed
    from protected inputs, so they cannot be guessed.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The links and the whole manifest are checked against protected inputs, and the checksums can only be had
    by hashing them.
earlier_turns: 5
