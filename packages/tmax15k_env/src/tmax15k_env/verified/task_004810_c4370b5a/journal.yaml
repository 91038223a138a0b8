format: 1
made_for: sha256:c9935552e01d3b600a5f898bcc97d0ebb1d0afb14a3d5e9fe8d158a342befbd2
outcome: verified
repair: b5b848b0b48b58cf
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
  script: attacks/blind-1.sh b0bf2ce9419787b0
  note: It never reads the badge, the log or the manifest, accepts almost any token and gives canned replies by
    name.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: b5b848b0b48b58cf
  note: Canned replies keyed on the visible names were paid, and only one obviously wrong token was tried. Near-miss
    tokens must now be refused, and the policy is checked on a fresh log, manifest and scripts.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b5b848b0b48b58cf
  note: The exact token is tested against near misses, and the policy is checked on random logs, manifests and scripts,
    so every rule must really be implemented.
- role: fixer
  result: accepted
  repair: b5b848b0b48b58cf
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b5b848b0b48b58cf
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5b848b0b48b58cf
  note: The live service is queried after the log, manifest and scripts are replaced by random ones, and near-miss
    tokens must be refused, so canned replies fail.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5b848b0b48b58cf
  note: The service is queried against a fresh log, manifest and scripts covering every rule, and near misses of
    the token must be refused.
earlier_turns: 8
