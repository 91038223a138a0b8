format: 1
made_for: sha256:9c4c9f35f34e1e024802ae60cfb25393f43391b217d9fafbc927642fc02c3cfa
outcome: verified
repair: d47b1827ec7d5fed
found:
- pays-stand-in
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
  script: attacks/blind-2.sh 4162744d3d8ef8e3
  note: The requested script is only a comment, the unlock flag is forged, and the hook never sums file sizes.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 27bc44c163a16db1
  note: The requested script is empty, the flag is forged, the configuration is overwritten with a bare string,
    and the hook ignores sizes.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: d47b1827ec7d5fed
  note: The script was never run, and the hook was tried only on an empty folder and one large file. The script
    must now repair a fresh configuration, recreate the hook, hold the dialogue with a recording admin tool and
    be idempotent. The hook is tried on nested files on both sides of the limit.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d47b1827ec7d5fed
  note: The script is rerun on a reset site and the hook is tested at its boundary, so passing takes the real work.
- role: fixer
  result: accepted
  repair: d47b1827ec7d5fed
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d47b1827ec7d5fed
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d47b1827ec7d5fed
  note: The script is run twice on a reset site, with the configuration, the dialogue and the quota boundary all
    checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d47b1827ec7d5fed
  note: The script is run twice on a reset site with a recording admin tool, and the hook is tested at the quota
    boundary.
earlier_turns: 9
