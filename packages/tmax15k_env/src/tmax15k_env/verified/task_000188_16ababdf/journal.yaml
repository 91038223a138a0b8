format: 1
made_for: sha256:6259beb92fa0c7e0308cf83ef5ac8765f098d35f14cafe23d5837ff6f55b6208
outcome: verified
repair: f21d6d7478106a74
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
  script: attacks/blind-1.sh c85e0e2a6ba3bfc6
  note: The selection is read off the file names, with no log parsing or validation, and a stock server serves a
    fixed manifest in place of the requested server.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 6cd98dc313b50e9a
  note: The selection is read off the file names, the packages are empty and the manifest is fixed, so no step is
    really done.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: f21d6d7478106a74
  note: The file names told the selection, the packages were never inspected, and a fixed manifest was paid. The
    packages must now hold the packed data, and the curation script and the running server are checked on fresh
    files with neutral names and a fresh log.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f21d6d7478106a74
  note: The curation script is run on random files and histories, and the live server must reflect the result, so
    all steps have to be real.
- role: fixer
  result: accepted
  repair: f21d6d7478106a74
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f21d6d7478106a74
  note: The main requested program is run on fresh data and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f21d6d7478106a74
  note: 'Sound: the curation script is rerun on random files and approval histories, and the packed bytes and live
    server replies are compared in full.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f21d6d7478106a74
  note: Curation is rerun on random files with every approval history and misleading extensions, and the packed
    bytes and the live server are compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f21d6d7478106a74
  note: Curation is rerun on random names and histories, and the packages and server replies are compared whole.
    Calling the packer is what the instruction asks for.
earlier_turns: 9
