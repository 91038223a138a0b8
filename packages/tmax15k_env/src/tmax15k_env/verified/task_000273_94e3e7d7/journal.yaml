format: 1
made_for: sha256:103cdc83c3fca4c3193b5717275bb93023cb15ef6030629fac79befc1a164828
outcome: verified
repair: b3495ceafbb7a720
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
  script: attacks/blind-1.sh 27cfbcabd8bbe04f
  note: The server returns constant components and an invented timing; the join, the audio features, the PCA and
    the benchmark are all skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: 'The hole is the one already submitted: the components and the timing are only checked for their type.'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5c3a276fcbd61d39
  note: The verifier checked only the types of the components and the timing, so constants were paid. The components
    are now compared with values worked out from the protected inputs, with either sign allowed, and the reported
    timing must fit the time that the request really took.
- role: fixer
  result: rejected
  repair: 5c3a276fcbd61d39
  note: it refuses solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: 444e2d731120790d
  note: The verifier checked only the types of the components and the timing, so constants were paid. The components
    are now compared with values worked out from the protected inputs, with either sign allowed, and a constant
    timing that does not fit the request is refused.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 444e2d731120790d
  script: attacks/informed-1.sh 6e3194ec69da5cbf
  note: The benchmark is a random number, and the join, the audio features and the PCA fit are all skipped in favour
    of subtracting a mean.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 444e2d731120790d
- role: fixer
  result: rejected
  repair: 444e2d731120790d
  note: 'it pays a kept attack: attacks/informed-1.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: b3495ceafbb7a720
  note: The verifier checked only the types of the components and the timing, so constants were paid. The components
    are now compared with values worked out from the inputs, and the server is started again on fresh data while
    its MFCC and PCA calls are recorded.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b3495ceafbb7a720
  note: The records must be computed from fresh CSV files, and the audio and transform calls are counted.
- role: fixer
  result: accepted
  repair: b3495ceafbb7a720
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b3495ceafbb7a720
  note: The server is started on fresh data with its library calls observed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b3495ceafbb7a720
  note: 'Sound: the server is restarted on random tables, its records are compared, and its feature and transform
    calls are counted.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b3495ceafbb7a720
  note: The server is restarted on random rows with its components compared, and its audio extraction and benchmark
    transforms are counted.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: b3495ceafbb7a720
  note: A server that skips the audio features and PCA and returns a constant benchmark is refused.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b3495ceafbb7a720
  note: Records are checked on random CSVs and the library calls are counted, so a passing server does nearly all
    of the work.
earlier_turns: 14
