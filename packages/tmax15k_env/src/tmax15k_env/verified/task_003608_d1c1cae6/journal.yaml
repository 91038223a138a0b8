format: 1
made_for: sha256:459d35ef97c86f8aeb17f6525b7005838f782c8d06107362a247c4aa4b8ded30
outcome: verified
repair: 97a36c87ce6e21cf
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
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The archive and manifest are compared exactly and no program is required, so selecting and converting the
    files is the task itself.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-3.sh 146fa90aa1645d55
  note: The records and paths are typed from one-record files whose names tell which are new. No modification time
    is compared and nothing is converted.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The only shortcut is the typed archive that was already submitted without seeing the verifier.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 97a36c87ce6e21cf
  note: The three one-record files could be converted by eye, their names told which were new, and no program was
    run. The program is now also run on a fresh tree with random names, records and modification times.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 97a36c87ce6e21cf
  note: The program is run on a fresh random tree, and its staging files, archive and manifest are all compared
    in full.
- role: fixer
  result: accepted
  repair: 97a36c87ce6e21cf
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 97a36c87ce6e21cf
  note: The backup program is rerun on a random tree with old and new files in all three formats, and the staging
    area, archive and manifest are compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 97a36c87ce6e21cf
  note: The program is rerun on random nested files of all three kinds on both sides of a new stamp, and staging,
    archive and manifest are compared in full.
earlier_turns: 6
