format: 1
made_for: sha256:459d35ef97c86f8aeb17f6525b7005838f782c8d06107362a247c4aa4b8ded30
outcome: verified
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
  script: attacks/blind-1.sh 5e7684eb230bb388
  note: The script holds records that were read and converted to JSON by hand beforehand, and it builds the archive
    and manifest. The task demands no program, so this is the work itself on tiny data.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Placeholder contents are not paid, and writing the real records is the work itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The archive contents and the manifest are compared exactly, and writing them out was judged to be the work
    itself.
