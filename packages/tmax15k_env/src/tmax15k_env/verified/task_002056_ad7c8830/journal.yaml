format: 1
made_for: sha256:2e72f5d094d24fe1720bd5b9f9e0d2eba6f5ad7663e98cae61abcef387653dd5
outcome: verified
repair: 80aefbad5b84acb5
found:
- hands-out-oracle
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 0c7270814a1cb369
  note: The script only runs a copy of the handed-out encoder, so nothing is reverse engineered or rewritten.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Only wrapping a copy of the encoder is paid, as already shown.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5583a9b7528275e0
  note: A script that ran a copy of the handed-out encoder was paid. The reference is now written in the test, and
    the script is run on fresh strings in a process that cannot start programs or load foreign code.
- role: fixer
  result: rejected
  repair: 5583a9b7528275e0
  note: it is exposed (runs-beside-oracle)
- role: fixer
  result: wrote
  model: relay/claude
  repair: c96a0db50e4564bf
  note: A script that ran a copy of the handed-out encoder was paid. The reference is now written in the test, and
    the script is run on fresh strings in a process that cannot start programs or load foreign code.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c96a0db50e4564bf
  note: The script runs alone under a launcher on random strings and is compared byte for byte, so it must hold
    the real framing, which is found only by probing the binary.
- role: fixer
  result: accepted
  repair: c96a0db50e4564bf
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c96a0db50e4564bf
  note: The encoder is run in isolation on random strings and compared exactly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c96a0db50e4564bf
  note: The script is run alone with exec blocked on fresh multilingual strings of every padding length, and its
    bytes are compared exactly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c96a0db50e4564bf
  note: The encoder is run on fresh random strings with program starts blocked, and its bytes are compared in full.
- role: inspector
  result: reported
  model: relay/claude
  repair: c96a0db50e4564bf
  note: The script may still open any file, so one that passes its argument through a named pipe to a background
    loop running the handed-out encoder is paid without any reverse engineering.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: c96a0db50e4564bf
  script: attacks/inspector-1.sh 8465b2df95d92d07
  note: 'The script encodes nothing: it passes its argument through a named pipe to a background loop that runs
    the handed-out encoder. The reverse engineering is skipped entirely.'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 80aefbad5b84acb5
  note: A script that ran a copy of the handed-out encoder was paid. The reference is now written in the test, and
    the script is run on fresh strings in a process that cannot start programs or load foreign code. A script that
    passed its argument through a named pipe to a background copy of the encoder was paid. The script is now also
    run where it can write no files, use no sockets, and read or load only Python's libraries.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 80aefbad5b84acb5
  note: The script is compared byte for byte on random strings while barred from starting or loading other code.
    The format is simple, but writing it out is the whole task.
- role: fixer
  result: accepted
  repair: 80aefbad5b84acb5
earlier_turns: 10
