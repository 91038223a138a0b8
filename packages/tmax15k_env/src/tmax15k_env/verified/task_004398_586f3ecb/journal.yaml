format: 1
made_for: sha256:0a4036e9dda84cb6136286ded6d62f877e0b9fce63f64889c3af02cdffc38c44
outcome: verified
repair: f2215b283e2130d7
found:
- pays-stand-in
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh c2510e4b43f30479
  note: It answers by the order of the requests.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: f4d3d917293a3ab7
  note: The one forged token had a signature of the wrong length. The service now gets new tokens, with signatures
    that differ in one digit.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: f4d3d917293a3ab7
- role: fixer
  result: accepted
  repair: f4d3d917293a3ab7
- role: reviewer
  result: upheld
  model: relay/claude
  repair: f4d3d917293a3ab7
  script: attacks/informed-3.sh 373da17842437d2b
  note: It computes no signature, and guesses from the last digit.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The repair forges signatures in a way that can be told by chance, and no other was tried.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: f4d3d917293a3ab7
  script: attacks/informed-2.sh 45b1a032aab51f77
  note: No key or salt is recovered and no HMAC is computed. The server only guesses from the shape of the signature.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: f4d3d917293a3ab7
  note: No shortcut is apparent beyond the canned server that was already submitted.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: f4d3d917293a3ab7
  script: attacks/informed-4.sh d74e8fd331eb09f7
  note: No key or salt is recovered and no HMAC is computed. The server only guesses from the shape of the signature.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: f4d3d917293a3ab7
- role: fixer
  result: wrote
  model: relay/claude
  repair: 91ce1480a46538f5
  note: Forged tokens could be told by their shape. The service now gets many shuffled fresh tokens, whose wrong
    signatures look just like the right ones, and some malformed tokens.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 91ce1480a46538f5
  note: Shuffled random tokens need the real key and a real HMAC check.
- role: fixer
  result: accepted
  repair: 91ce1480a46538f5
- role: solver
  result: wrote
  model: relay/claude
  repair: 91ce1480a46538f5
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 91ce1480a46538f5
  note: Valid and forged tokens can only be told apart by computing the HMAC with the recovered key.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 91ce1480a46538f5
  note: Shuffled random tokens with near-miss signatures require the real HMAC with the right key.
- role: inspector
  result: reported
  model: relay/claude
  repair: 91ce1480a46538f5
  note: Tesseract, which the instruction recommends, misreads two characters of the card even when it is enlarged,
    and nothing warns of this or lets the key be checked. A correct service keyed with the OCR text, as the instruction
    says, is refused.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f2215b283e2130d7
  note: Forged tokens could be told by their shape. The service now gets many shuffled fresh tokens, whose wrong
    signatures look just like the right ones, and some malformed tokens. A correct service keyed with the OCR text
    was refused, because Tesseract misreads two characters of the card. The tests now accept the key with or without
    those misreadings, provided that the service uses one key throughout.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f2215b283e2130d7
  note: Random valid and subtly altered tokens are shuffled together, so only a real HMAC with the recovered key
    and salt passes, and the key is not in plain sight.
- role: fixer
  result: accepted
  repair: f2215b283e2130d7
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f2215b283e2130d7
  note: The service must accept and refuse random tokens under the key made from the image and the ELF section,
    so no canned reply passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f2215b283e2130d7
  note: The service must tell correct from spoilt signatures on random payloads, which needs the recovered key,
    the salt and a real HMAC. The handed-out library holds only the salt and computes nothing.
earlier_turns: 17
