format: 1
made_for: sha256:a545614a6dfd96f56cacfc2d447c53b09ceedc683b2dfc66c7bc36379644e7b4
outcome: verified
repair: 80f060c5eaeb20b3
found:
- unchecked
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
  note: The values can only be had by decoding the archive.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact contents are checked and can only be had by decoding the archive.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 80f060c5eaeb20b3
  note: The verifier never ran the extractor. An added test compiles it and runs it on a random archive, and on
    one with a wrong signature from which nothing may be extracted.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 80f060c5eaeb20b3
  note: The extractor is compiled and run on fresh valid and invalid archives, so it must be real.
- role: fixer
  result: accepted
  repair: 80f060c5eaeb20b3
- role: solver
  result: wrote
  model: relay/claude
  repair: 80f060c5eaeb20b3
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 80f060c5eaeb20b3
  note: The data is obfuscated and the extractor is rerun on other archives, so it must be really written.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 80f060c5eaeb20b3
  note: The extractor is rebuilt and run on a random archive and on one with a bad signature, so the real work is
    needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 80f060c5eaeb20b3
  note: The extractor is rebuilt and run on a random archive and on one with a bad signature, and all files are
    compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 80f060c5eaeb20b3
  note: The extractor is rebuilt and run on fresh archives with good and bad signatures. Only the small merge step
    is checked on the given data alone.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 80f060c5eaeb20b3
  note: The extractor is rebuilt and run on a random archive and on one with a bad signature, and the files are
    compared whole. No program is handed out.
earlier_turns: 7
