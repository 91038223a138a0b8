format: 1
made_for: sha256:b6a148bbcd5421aa067b2ab2b8dc077f76c33efb6e1cb9e5979d306b62aeaccd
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the input is not paid, and the tokens must really be decoded and encoded.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Every token is compared whole with one derived from the protected input, and the skips are covered by other
    failing tests.
