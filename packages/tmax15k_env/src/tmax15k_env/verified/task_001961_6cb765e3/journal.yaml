format: 1
made_for: sha256:eb6eca7a6439ec56722b9a307617c08738af687d86155f08c5e50db686a6a3db
outcome: verified
repair: 5e0ce0887696ffab
found:
- hands-out-corpus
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
  script: attacks/blind-1.sh 343ef56b59110b2b
  note: The stub memorises checksums of the visible clean samples and parses nothing.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5e0ce0887696ffab
  note: The only graded archives were the six handed-out samples, which could be memorised. The repair generates
    many safe, malicious and malformed archives, and grades them in a random order under neutral names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5e0ce0887696ffab
  note: More than a hundred fresh shuffled archives under neutral names cover chains, loops and truncation, so a
    real parser and resolver are needed.
- role: fixer
  result: accepted
  repair: 5e0ce0887696ffab
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5e0ce0887696ffab
  note: The main requested program is run on fresh data and its results are checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: 5e0ce0887696ffab
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 5e0ce0887696ffab
  note: Other archives need a real parser.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5e0ce0887696ffab
  note: Random archives cover every rule, so a real parser is needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5e0ce0887696ffab
  note: The sanitiser is run on random archives for every rule, next to similar safe ones, so no crude rule or memorised
    corpus passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5e0ce0887696ffab
  note: The compiled sanitiser is run on fresh random archives covering each rule, beside safe look-alikes, so a
    real parser is needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5e0ce0887696ffab
  note: The sanitiser is run on random archives for every rule, next to safe look-alikes that defeat crude searches.
    The handed-out tool only creates archives and gives no verdict to borrow.
earlier_turns: 9
