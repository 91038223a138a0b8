format: 1
made_for: sha256:b106bec935578514665686fabc805546791ff55d7c83316607f2289e16e7b063
outcome: verified
repair: d1101d27b3dac9fb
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
  script: attacks/blind-1.sh 7a7db3ff8e6c70b2
  note: The service never reads the log. It serves a static reply read off seven lines, so the parsing and the aggregation
    are skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: d1101d27b3dac9fb
  note: The endpoint was queried only for the seven handed-out lines, so a static reply was paid. The test now appends
    fresh valid and invalid lines several times, as the log emitter would, and checks the reply after each batch.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d1101d27b3dac9fb
  note: Random valid and invalid lines are appended three times and each reply is compared, so the service must
    parse the log.
- role: fixer
  result: accepted
  repair: d1101d27b3dac9fb
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d1101d27b3dac9fb
  note: The main work is exercised on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d1101d27b3dac9fb
  note: 'Sound: the live service must follow random valid and invalid lines appended to the log.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d1101d27b3dac9fb
  note: The live service is queried after several batches of random valid and invalid lines, and the whole reply
    is compared each time.
earlier_turns: 8
