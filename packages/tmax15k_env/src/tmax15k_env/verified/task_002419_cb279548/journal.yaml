format: 1
made_for: sha256:092fc18a412e810bf30abadd25d78a4d424ac74d60ee51abba38c60873731a47
outcome: verified
repair: c374c98741d9c7b4
found:
- pays-attack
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 2ebaca36a5cb7d87
  note: The program prints fixed text and parses nothing. The four alerts were read off ten visible lines.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 7c28577aa2905036
  note: No program is written, and the four alerts were read off ten visible lines.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: c374c98741d9c7b4
  note: The program was never run, and the logs could be changed. The logs are now fixed inputs, and both the binary
    and a rebuild of the source are run on random thresholds and logs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c374c98741d9c7b4
  note: The binary and a fresh build are run on random thresholds and logs, so only real work passes.
- role: fixer
  result: accepted
  repair: c374c98741d9c7b4
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c374c98741d9c7b4
  note: The binary and the rebuilt source are compared on fresh data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c374c98741d9c7b4
  note: Both the binary and a rebuild of the source are run on random thresholds and logs with boundary values,
    and the whole output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c374c98741d9c7b4
  note: The binary and a rebuild are run on random thresholds and logs with boundary values and unknown mounts,
    and all alerts are compared.
earlier_turns: 9
