format: 1
made_for: sha256:fb4993e80ad8c4758dbc6a495b8ddf472f664b49a5c2380976a12c28ae1b2cba
outcome: verified
repair: 7b2e1c243462897a
found:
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
  script: attacks/blind-1.sh 04d7e5732c80c93a
  note: The script is empty and no signature is checked. The requests are read off six lines and the forged one
    is a natural guess from its user name.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 0cb573d7e37908d2
  note: No script is written and no signature is checked. The requests are read off six lines and the forged one
    is a natural guess.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7b2e1c243462897a
  note: The script was never run, so three names read off the short log were paid. It now runs on a fresh log with
    a fresh key, covering every traversal form, harmless requests, forged and missing signatures, and repeated users.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7b2e1c243462897a
  note: The script is run on random logs with a new key and forged tokens, so it must do all the work.
- role: fixer
  result: accepted
  repair: 7b2e1c243462897a
- role: solver
  result: wrote
  model: relay/claude
  repair: 7b2e1c243462897a
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 7b2e1c243462897a
  note: The script is run with another log and key, so a fixed answer cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7b2e1c243462897a
  note: Every traversal form and token state is tested with a random key.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7b2e1c243462897a
  note: The script is rerun with a random key on a log that covers every traversal form with valid, forged and absent
    tokens, and the whole output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7b2e1c243462897a
  note: The script is rerun with a new key on a log that crosses every traversal form with valid, forged and absent
    tokens.
earlier_turns: 9
