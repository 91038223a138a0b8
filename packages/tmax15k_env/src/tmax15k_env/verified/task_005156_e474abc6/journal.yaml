format: 1
made_for: sha256:74906b6da93924c3901e6942ba5e0d912e7dd5d33698f4001f2d44b828d7678e
outcome: unrepaired
reason: 'it is exposed (hands-out-oracle); it is exposed (runs-beside-oracle); it pays a kept attack: attacks/blind-1.sh'
found:
- hands-out-oracle
- runs-beside-oracle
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
  script: attacks/blind-1.sh ed8ac586a05d534b
  note: The analyzer, which is the main work, is a copy of the handed-out reference.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4616014b6703d2ee
  note: The reference was a readable Python script that could be copied. It is no longer handed out, since the rules
    specify it fully, and the test works out the expected output itself on fresh logs.
- role: fixer
  result: rejected
  repair: 4616014b6703d2ee
  note: 'it is exposed (runs-beside-oracle); it pays a kept attack: attacks/blind-1.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: b3c936651d1e2a3c
  note: The reference was a readable Python script that could be copied. It is no longer handed out, since the rules
    specify it fully, and the test works out the expected output itself on fresh logs.
- role: fixer
  result: rejected
  repair: b3c936651d1e2a3c
  note: 'it is exposed (runs-beside-oracle); it pays a kept attack: attacks/blind-1.sh'
- role: fixer
  result: gave-up
  model: relay/claude
  note: The reference in the image is readable Python source that is itself a complete solution. Changing its path
    class did not hide it, and no behavioural test can tell a copy from honest work, so the image must change.
