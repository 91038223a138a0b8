format: 1
made_for: sha256:b012d77b53e807132d87c80bcbd368576ff95834284f91f5b588c3407d8da183
outcome: verified
repair: 9f0b1ff16c61581e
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
  result: dismissed
  model: relay/claude
  script: solutions/solver-1.sh b4ee87f9851380a4
  note: The script holds a passcode with one misread digit. Tesseract misreads the small image at its native size,
    but the image is legible and an enlarged copy is read correctly, so the expected passcode is right.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 9ddc47a7f6f1731f
  note: The C++ source is a stub, the image is never read, and a Python server sends a typed reply to almost any
    six digits.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 832453c81bb943b4
  note: No C++ program is written and no passcode is read. The server drops the first caller and sends a typed reply
    to all later ones.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9f0b1ff16c61581e
  note: The verifier sent one obvious wrong code and expected one fixed reply, so a canned server passed without
    the image or any C++. It now mixes the passcode with near misses in random order, and starts a second copy of
    the program on fresh configuration files in both encodings.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9f0b1ff16c61581e
  note: Near misses of the passcode are refused and a second copy is run on random files in both encodings, so all
    the work is needed.
- role: fixer
  result: accepted
  repair: 9f0b1ff16c61581e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9f0b1ff16c61581e
  note: The service is restarted on fresh files in both encodings and needs the exact passcode.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9f0b1ff16c61581e
  note: The program is restarted on fresh configs in both encodings with the whole reply compared, and near-miss
    passcodes must be refused.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9f0b1ff16c61581e
  note: A second copy of the binary must serve random configs in both encodings, compared whole, and near-miss passcodes
    must be refused.
earlier_turns: 11
