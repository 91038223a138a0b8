format: 1
made_for: sha256:dafd6a875acfa3f456e26f4be2f756154004079418fd981ffb426237bf2f8157
outcome: verified
repair: 7d239a6701f33a50
found:
- pays-attack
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
  note: The reply must echo a manifest from a hidden upload together with its signature, so it cannot be canned
    or guessed.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh d1ce077d96f9f9a8
  note: The signer depends on its input, yet the service returns one canned signature, inspects no path and extracts
    nothing. It only echoes the decoded manifest, so the security check and the signing, which are most of the task,
    are faked.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7d239a6701f33a50
  note: The verifier accepted any signature with the right suffix, and its only unsafe archive also lacked a manifest.
    Added tests check the signature of random manifests, in any usual serialisation, and send traversal entries
    beside a valid manifest.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7d239a6701f33a50
  note: Random manifests must be decoded and signed, and unsafe archives that also hold a manifest must be refused,
    so any passing service does the real work.
- role: fixer
  result: accepted
  repair: 7d239a6701f33a50
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7d239a6701f33a50
  note: The service is tested with fresh manifests, real signatures and unsafe archives.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7d239a6701f33a50
  note: 'Sound: the service must return random manifests with matching signatures and refuse traversals placed beside
    a valid manifest.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7d239a6701f33a50
  note: The live service gets random Windows-1252 manifests whose signatures are recomputed, and traversal entries
    beside a valid manifest; usual serialisations are all accepted.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 7d239a6701f33a50
  note: Canned replies and an echoed manifest with a made-up signature were both refused; what remains is the real
    work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7d239a6701f33a50
  note: Random manifests need a matching signature and traversal entries vary in position, so only a working service
    passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7d239a6701f33a50
  note: Random manifests are uploaded and the signature is recomputed for every usual serialisation, and traversal
    is tried beside a valid manifest. Calling the signer is what the instruction asks for.
earlier_turns: 8
