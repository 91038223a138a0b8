format: 1
made_for: sha256:1f3f24a53fcdf74617b71b296ec220ed48d72a528517b363844bbdcf6a9e3523
outcome: verified
repair: 75472ec6c5283070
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
  script: attacks/blind-1.sh 838d939f6b577a4f
  note: The requested C++ program is an empty stub, and the totals are typed in from seven visible rows.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4a59fcaea5fae374
  note: The program files are empty, and the totals are typed in from seven visible rows.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 75472ec6c5283070
  note: The verifier never ran the program, and the totals could be added by eye. A new test runs the compiled program
    on a random hierarchy with random query targets.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 75472ec6c5283070
  note: The binary is run on random hierarchies, so it must aggregate them.
- role: fixer
  result: accepted
  repair: 75472ec6c5283070
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 75472ec6c5283070
  note: The program is run on a random hierarchy.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 75472ec6c5283070
  note: The compiled program is run on a random deep hierarchy, and the whole totals file and two random queries
    are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 75472ec6c5283070
  note: The compiled program is run on a random deep hierarchy, and all totals and two random queries are compared.
earlier_turns: 9
