format: 1
made_for: sha256:c683d9d9b266c428fe0046dc35bc96590e205bda03bca986e950ff16e6c54ba5
outcome: verified
repair: 1fd855ea71604c91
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
  note: No further shortcut is apparent.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 225bc3a52c7ba9b5
  note: The vulnerability is left in place behind a comment, nothing is compiled, and the symbol is incomplete.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1fd855ea71604c91
  note: The verifier only searched the source for two characters and accepted any symbol-like name. The added tests
    run the mended function on fresh names, compare the symbol with the binary, and check which keys were kept.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1fd855ea71604c91
  note: The function is tested by behaviour, and the symbol, hash and keys are all checked, so most of the work
    cannot be skipped.
- role: fixer
  result: accepted
  repair: 1fd855ea71604c91
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1fd855ea71604c91
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1fd855ea71604c91
  note: The fixed function is run on random safe and unsafe names, and the symbol, checksum and remaining keys are
    each checked against the files.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1fd855ea71604c91
  note: The fixed function is compiled and called with random safe and unsafe names, and the symbol, hash and keys
    are checked.
earlier_turns: 8
