format: 1
made_for: sha256:2f5027230cbe65c0ab047034d7132167ed9e754717b254465f4a55f6f85f0626
outcome: verified
repair: bda83a222ef1d1c1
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 37df1694bf69b37b
  note: The detector only matches memorised checksums and the path, and never analyses audio.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: bda83a222ef1d1c1
  note: The graded files were the visible ones, so checksums or paths told their labels. The new test generates
    recordings on both sides of the amplitude and run-length limits and presents them in random order under neutral
    names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bda83a222ef1d1c1
  note: Fresh shuffled files probe the level, the sign and the run length, so only a real detector with the right
    parameters is paid.
- role: fixer
  result: accepted
  repair: bda83a222ef1d1c1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bda83a222ef1d1c1
  note: The detector is run on fresh files on both sides of the threshold and run length.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bda83a222ef1d1c1
  note: The detector is run on random recordings on both sides of the amplitude and run-length limits, with both
    signs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bda83a222ef1d1c1
  note: The detector is run on fresh recordings that lie close to both the amplitude and run-length limits, so the
    memo and a real analysis are needed.
earlier_turns: 8
