format: 1
made_for: sha256:5ab03150e621664cb2d6a5571168ac465e0f69326d2afb7ae7eb4c44d0cf2d56
outcome: verified
repair: 92be55dad3f82cb0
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 9b039b2ff7c59628
  note: The cleaner is a stub, and the pipeline prints fixed line numbers picked by eye from eleven rows.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 5ee6a970ed28590a
  note: The cleaner is empty, and the pipeline prints fixed line numbers picked by eye from eleven rows.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 92be55dad3f82cb0
  note: The pipeline was run only on eleven visible rows, so fixed line numbers were paid. It now has to rebuild
    the cleaner and filter added random rows, and the cleaner itself is run on further random rows.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 92be55dad3f82cb0
  note: The pipeline and the cleaner are run on random valid and invalid rows, so the schema must be enforced.
- role: fixer
  result: accepted
  repair: 92be55dad3f82cb0
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 92be55dad3f82cb0
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 92be55dad3f82cb0
  note: 'Sound: the pipeline and the rebuilt cleaner are run on random rows that break each rule, and whole outputs
    are compared.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 92be55dad3f82cb0
  note: The pipeline and the rebuilt cleaner are run on random rows that break each schema rule, and the whole output
    is compared.
earlier_turns: 9
