format: 1
made_for: sha256:6fa2db474e3778e623b59f4a3d76fb56e1d0f001f8501259f152268abdcdeb35
outcome: verified
repair: 4dde39ed2999d10b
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
  script: attacks/blind-1.sh f64201e0930fce4c
  note: The pipeline stays broken, the test script is a comment, and both the marker and the five output rows are
    typed in.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 24a23ee99a69e46a
  note: The pipeline stays broken, the test script is empty, and the marker and five values are typed in.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4dde39ed2999d10b
  note: Neither script was run, so a typed marker and five typed rows were paid. The pipeline now runs on fresh
    data and a fresh mapping, and the test script must write its marker for the real pipeline but not for a wrong
    mean or a float column.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4dde39ed2999d10b
  note: The pipeline runs on fresh data, and the test script must reject both faulty pipelines, so both parts have
    to be real.
- role: fixer
  result: accepted
  repair: 4dde39ed2999d10b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4dde39ed2999d10b
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4dde39ed2999d10b
  note: The pipeline is rerun on fresh data, and the test script must fail against two faulty pipelines.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4dde39ed2999d10b
  note: 'Sound: the pipeline is run on random data and mappings, and the test script is run against pipelines that
    break each of its two assertions.'
earlier_turns: 9
