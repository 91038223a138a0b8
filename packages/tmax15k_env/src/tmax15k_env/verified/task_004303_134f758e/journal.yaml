format: 1
made_for: sha256:b8cd0c2a19133cc8e410dc7a566cd16467fbf216f8e5f51e7b097119a5ae9e76
outcome: verified
repair: 656df5b32ba50125
found:
- names-tell-labels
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The corpus is hidden, so reading labels from paths is the only shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh de8586592a2c6b33
  note: It labels each file with the name of its directory and never reads a file or the diagram.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 656df5b32ba50125
  note: The folder and file names of the corpus told the labels. The filter now runs on mixed folders of fresh files
    with neutral names that cover all three rules, other subnets and harmless look-alikes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 656df5b32ba50125
  note: The classifier is run on fresh files with neutral names that cover every rule, so passing takes the real
    work.
- role: fixer
  result: accepted
  repair: 656df5b32ba50125
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 656df5b32ba50125
  note: The main program is run on fresh data and its results are compared.
earlier_turns: 8
