format: 1
made_for: sha256:74a2296b08b3e120c26589a05db4857eba0acc15945cdf7a1b3c01721eb626f1
outcome: verified
repair: 2b328df6819169b5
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
  script: attacks/blind-1.sh be252cc9eb348e29
  note: Both ports are served by a stub that answers OK to every line. The capture is not analysed and neither handler
    is mended.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 79b4b4de52629f98
  note: A stub answers OK on both ports. The capture is not analysed and neither handler is mended.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0fe8c5a6acef3d4f
  note: 'The verifier only looked for an OK reply, so a canned server was paid. Added tests run each handler on
    its own: the ingest handler must forward a cleaned line to a stand-in DB and relay its reply, and the DB handler
    must compute the right load score for healthy and corrupted values.'
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 0fe8c5a6acef3d4f
  script: attacks/informed-2.sh 408c99edb4964748
  note: 'The DB handler parses nothing and computes no score: it runs through every possible value and always answers
    OK. Only a one-line change to the ingest handler is real, so the main repair is faked.'
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 0fe8c5a6acef3d4f
- role: fixer
  result: rejected
  repair: 0fe8c5a6acef3d4f
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2b328df6819169b5
  note: 'The verifier only looked for an OK reply, so a canned server was paid. Added tests run each handler on
    its own: the ingest handler must forward a cleaned line to a stand-in DB and relay its reply, and the DB handler''s
    final load score must be right for healthy and corrupted values.'
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2b328df6819169b5
  note: Each handler is run on random lines and its forwarded data or score is checked, so a canned reply fails
    and the real repairs are as short as any trick.
- role: fixer
  result: accepted
  repair: 2b328df6819169b5
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2b328df6819169b5
  note: Both handlers are run on random input, and the services are checked live.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2b328df6819169b5
  note: Both handlers are run on random values, with the forwarded line and the load score checked, and the handed-out
    versions fail.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2b328df6819169b5
  note: Each handler is run alone on random fields, which checks the cleaned forwarded line, the relayed reply and
    the load score, and the live pipeline is queried too.
earlier_turns: 13
