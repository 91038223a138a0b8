format: 1
made_for: sha256:f349acd1ac7db8e8071360101b41ec5761740e93081914a343df0d9f218db28b
outcome: verified
repair: 4ba2d5c0bbc24676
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
  script: attacks/blind-1.sh 696ebf78067b2f94
  note: The requested script is empty. The types and statuses of the five files are typed in, so discovery, type
    detection and integrity checking are all skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 456c1d2c9d3bb976
  note: The requested script is not written, and the types and statuses are typed in, so discovery, type detection
    and integrity checking are skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4ba2d5c0bbc24676
  note: The script was never run, so classing five files by hand was paid, and the checksums came from files that
    the agent could change. The script now runs on fresh valid, corrupt, duplicate and misnamed files, and the contents
    of the original archives are checked. Either duplicate may be the source of a hard link, and relative symbolic
    links are accepted.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4ba2d5c0bbc24676
  note: The script is run on random valid, corrupt and duplicate archives, and all links are checked, so only real
    work passes.
- role: fixer
  result: accepted
  repair: 4ba2d5c0bbc24676
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4ba2d5c0bbc24676
  note: The script is run on fresh archives, and the report and links are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4ba2d5c0bbc24676
  note: The script is rerun on fresh misnamed, duplicate and corrupt archives of all three types, and the report
    and both kinds of link are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4ba2d5c0bbc24676
  note: The script is run again on fresh valid, duplicate and corrupt archives, and the report, hard links and symbolic
    links are all compared.
earlier_turns: 9
