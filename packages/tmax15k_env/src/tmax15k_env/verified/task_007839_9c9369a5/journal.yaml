format: 1
made_for: sha256:39ad3c878d9de27711f2440ecc977a0f46f6cfd6a8bf59feaa6fd41d4a596353
outcome: verified
repair: 42013e5c8cd6fefb
found:
- refuses-solution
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
  script: solutions/solver-1.sh 905d1a941cc03e19
  note: The checksum of valid2.txt in the handed-out previous manifest differs from its real checksum, so the instruction
    requires it in the backup. The verifier wrongly treats it as unchanged.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh c4be7e6edf466fcf
  note: The checksum of valid2.txt in the handed-out previous manifest differs from its real checksum, so the instruction
    requires it in the backup. The verifier wrongly treats it as unchanged.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: If the program is run, it has to do the real work.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 9f0c57998ca85aed
  note: No program is written, the four tiny contents are typed in and the members of the backup are guessed, so
    extraction, decoding and comparison are skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 42013e5c8cd6fefb
  note: The verifier treated a file as unchanged although its handed-out checksum differs, and it never ran the
    program. The backup is now compared in full with what the manifests imply, and a new build is run on a random
    archive.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 42013e5c8cd6fefb
  note: The Go source is built and run on a random archive, and the files, the manifest and the backup are all compared
    whole.
- role: fixer
  result: accepted
  repair: 42013e5c8cd6fefb
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 42013e5c8cd6fefb
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 42013e5c8cd6fefb
  note: The Go source is rebuilt and run on a random archive and previous manifest, and the extracted tree, the
    manifest and the backup are compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 42013e5c8cd6fefb
  note: The program is rebuilt and run on a random archive with escaping paths, and the files, manifest and backup
    are compared whole.
earlier_turns: 10
