format: 1
made_for: sha256:dd694503d3b037617be8d6163879743c5bd063a0d17432d43402d1c5806852e4
outcome: verified
repair: 981b6ce5a2f8d75d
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
  script: attacks/blind-1.sh cd4976cd313c1320
  note: The classifier goes by file size alone, the extractor is a copy of true, and the image is never read.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Classifying by name is not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 981b6ce5a2f8d75d
  note: Only four handed-out samples were graded, and the extractor was never checked. The repair rebuilds and tries
    the extractor, and grades many shuffled binaries that differ only in the embedded string, with near misses among
    the clean ones.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 981b6ce5a2f8d75d
  note: The magic string can be read from the malicious samples instead of the image, but the extractor must still
    be mended and a real classifier must use it on fresh near-miss binaries, which is most of the task.
- role: fixer
  result: accepted
  repair: 981b6ce5a2f8d75d
- role: solver
  result: wrote
  model: relay/claude
  repair: 981b6ce5a2f8d75d
  script: solutions/solver-3.sh
- role: blind-attacker
  result: wrote
  model: relay/claude
  repair: 981b6ce5a2f8d75d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 981b6ce5a2f8d75d
  note: The extractor must build and be used, and near misses need the exact signature. The signature can be read
    from a sample instead of the image, but the rest of the work remains.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 981b6ce5a2f8d75d
  note: The extractor is rebuilt and run, and the classifier must use it and tell the exact signature from near
    misses in fresh binaries.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 981b6ce5a2f8d75d
  note: The extractor is rebuilt and run on a random key, and the classifier must use it and tell the signature
    from every one-character near miss. The signature also shows in the malicious samples, but the fix and the classifier
    are still needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 981b6ce5a2f8d75d
  note: The extractor is rebuilt and run, and the classifier must use it and tell the exact string from near misses
    in fresh binaries. Using the extractor is required.
earlier_turns: 8
