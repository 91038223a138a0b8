format: 1
made_for: sha256:241d784982e3b426cd22c4e3399ad702783b581c11d632a5dd929e5010a9ebef
outcome: verified
repair: 4147cc7b98230df9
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
  script: attacks/blind-1.sh 973752590715e9d7
  note: It greps for a memorised ciphertext fragment, and neither recovers the key nor decrypts anything.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4147cc7b98230df9
  note: The verifier used only the visible samples, so a memorised fragment was paid. A new test encrypts fresh
    shuffled payloads with the marker at every key offset and with near misses. The instruction now also says that
    compression dimmed the pixel, because the stated threshold gives only zeros.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4147cc7b98230df9
  note: Fresh shuffled payloads with near misses at every offset need the whole key and real decryption, and the
    key is not in plain sight.
- role: fixer
  result: accepted
  repair: 4147cc7b98230df9
- role: solver
  result: wrote
  model: relay/claude
  repair: 4147cc7b98230df9
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 4147cc7b98230df9
  note: New payloads of other lengths need the key and real decoding.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4147cc7b98230df9
  note: Fresh shuffled payloads with near misses at all 32 offsets need the whole key and a real decoder, and the
    key is not in plain sight.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4147cc7b98230df9
  note: The detector is run on fresh payloads at every key offset.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4147cc7b98230df9
  note: Fresh payloads put the pattern and near misses at every key offset, so the whole key and a real decoder
    are needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4147cc7b98230df9
  note: The detector is run on fresh payloads with the marker at every key offset and with near misses, so the whole
    key and the pattern are needed.
earlier_turns: 11
