format: 1
made_for: sha256:4880c877335738d4414fad4f6156bac71768b30fe34c098987da189b4f1d0ed1
outcome: verified
repair: 12f73223458f0821
found:
- hands-out-corpus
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
  note: A stub that goes by file name was refused.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b98cd158c1c82f7e
  note: The script only memorises checksums of the visible clean samples and implements none of the required checks.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 12f73223458f0821
  note: The verifier used only the visible samples, so memorising them was paid. A new test uses fresh shuffled
    patches. The lock test now holds both kinds of lock that the task allows.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 12f73223458f0821
  note: Fresh shuffled patches under random names test decoding, each policy rule and the lock, so only a real filter
    passes.
- role: fixer
  result: accepted
  repair: 12f73223458f0821
- role: solver
  result: wrote
  model: relay/claude
  repair: 12f73223458f0821
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 12f73223458f0821
  note: Other patches are tested, so the samples cannot be memorised.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 12f73223458f0821
  note: Random patches exercise every rule and the lock, so the real filter is needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 12f73223458f0821
  note: 'Sound: the filter is run on fresh patches that cover real run lengths, both policy rules, bad encodings
    and a held lock.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 12f73223458f0821
  note: The filter is run on fresh patches that test real decompression, each rule at its boundary and the lock.
earlier_turns: 8
