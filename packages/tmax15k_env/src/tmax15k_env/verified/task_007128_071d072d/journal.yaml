format: 1
made_for: sha256:b3d1733b2e72f2250d83d3b4e82ed0acf0522d8c72e77419246614cd73f23e45
outcome: verified
repair: ecb172abfe6884be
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
  script: solutions/solver-1.sh 7356def89d6084a3
  note: The script sorts by path as the instruction says, while the verifier sorts whole lines and therefore by
    hash. The two orders differ here.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 477971612ea4ccb0
  note: The script sorts by path as the instruction says, while the verifier sorts whole lines and therefore by
    hash. The two orders differ here.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The hashes cannot be guessed, so only the patch can be skipped.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 5c8b6ef9a2e48f3e
  note: The rogue files are deleted so that an empty log matches, and the C source is neither patched nor compiled,
    a shell stand-in taking its place.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: ecb172abfe6884be
  note: The expected log was sorted by hash rather than by path and was derived from files that could be deleted,
    and the source was never built. The log is now compared with the handed-out rogue files, and the binary and
    a new build of the source are run on random names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ecb172abfe6884be
  note: Both the binary and a rebuild of the source are run on random names, and the log must hold the real hashes,
    so no shortcut remains.
- role: fixer
  result: accepted
  repair: ecb172abfe6884be
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ecb172abfe6884be
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ecb172abfe6884be
  note: The binary and a rebuild are run on random good and bad names, and the hash log is compared in full.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ecb172abfe6884be
  note: The binary and a rebuild of its source are run on random good and bad names, and the hash list needs the
    real search.
earlier_turns: 10
