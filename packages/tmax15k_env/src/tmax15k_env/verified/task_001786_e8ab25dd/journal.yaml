format: 1
made_for: sha256:ea738c0040a980221e8a92a7ebb2ef07583206ec2d21b0623cb779ece8e0dca8
outcome: verified
repair: 5484739f73fa5a81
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
  script: attacks/blind-1.sh 8c2a7cbda5485444
  note: There is no auditor, and the report is typed from what is in plain sight.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5484739f73fa5a81
  note: A report typed out from the tiny inputs was paid. The auditor is now run on new ones.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5484739f73fa5a81
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 5484739f73fa5a81
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5484739f73fa5a81
  note: The auditor, which holds most of the work, is run on random data for all three audits.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5484739f73fa5a81
  note: The auditor is rerun with a fresh log, port list and planted SUID file and both outputs are compared whole;
    the certificate is inspected with openssl.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5484739f73fa5a81
  note: The auditor is run on a fresh log, port list and planted file with whole outputs compared, and the certificate
    is inspected. Only the small certificate script and its validity period go unchecked.
earlier_turns: 8
