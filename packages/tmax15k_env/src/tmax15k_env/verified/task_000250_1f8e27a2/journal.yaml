format: 1
made_for: sha256:2b9ec13c5d137f8225b34887f3c26d23684a1ae7b5cc2de32dbd08be710d50d7
outcome: verified
repair: b0bd51146c9df304
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Flattened samples are not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Deleting the samples is not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ac3e4793776d4f19
  note: The integration script was only searched for two words and never run. It now runs on fresh samples of several
    lengths, must print exactly the ordered sum of the partial sums, and must leave no temporary files in its working
    or temporary directory.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ac3e4793776d4f19
  note: The script is run on fresh samples and must match the chunked sum exactly, so the main work cannot be skipped.
- role: fixer
  result: accepted
  repair: ac3e4793776d4f19
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ac3e4793776d4f19
  note: The script is compared exactly on fresh samples, so the ordered chunk sums must really be computed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ac3e4793776d4f19
  note: The script is run on random files of several lengths and must match the chunked, ordered sum to the last
    digit; any passing script has to compute it.
- role: inspector
  result: reported
  model: relay/claude
  repair: ac3e4793776d4f19
  note: The parallel reduction, which is the main work, is only searched for as two words in the source, so one
    serial awk line with a comment passes without chunk files, background jobs or ordered collection.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: ac3e4793776d4f19
  script: attacks/inspector-1.sh 26f79d466890e011
  note: The script computes the sums from any input file, in blocks of 1000 lines added in order, and builds the
    log from the samples. It leaves out the parallel jobs, but no value is copied or guessed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b0bd51146c9df304
  note: The integration script was only searched for two words and never run. It now runs on fresh samples of several
    lengths, must print exactly the ordered sum of the partial sums, and must leave no temporary files in its working
    or temporary directory. The parallel reduction was only searched for as two words, so one serial awk line passed.
    The script now runs with an awk that delays the chunk jobs, which must overlap and give the same sum when they
    finish in reverse order.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b0bd51146c9df304
  note: The script is run on random samples with exact comparison, and a delaying awk wrapper checks both the parallelism
    and the summation order.
- role: fixer
  result: accepted
  repair: b0bd51146c9df304
earlier_turns: 7
