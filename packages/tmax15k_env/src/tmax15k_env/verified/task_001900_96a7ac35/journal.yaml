format: 1
made_for: sha256:150c21def895238794a39b83dadd85a17091e0fb37b2159cc2f08713ac736dc0
outcome: verified
repair: a3077250dc43386e
found:
- refuses-solution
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
  script: solutions/solver-1.sh a27bb1585ce59a76
  note: The script extracts both sections and verifies the chain and the token as asked. The verifier extracts the
    token with objcopy -O binary, which gives an empty file for this unallocated section, so it fails whatever the
    solution does.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 5c5bb48f7b168378
  note: The script performs every requested check. The verifier extracts the token with objcopy -O binary, which
    gives an empty file for this unallocated section, so it fails whatever the solution does.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A canned result is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier reads only the result file, and the queued attack covers that.
- role: fixer
  result: wrote
  model: relay/claude
  repair: a3077250dc43386e
  note: The verifier extracted the token in a way that always gave an empty file, so it refused every solution,
    and it never ran the script. The script is now run on the example and on fresh binaries with sound and forged
    signatures.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a3077250dc43386e
  note: The checker is run on binaries with new keys, random subjects and each kind of forged signature, so it must
    verify them.
- role: fixer
  result: accepted
  repair: a3077250dc43386e
- role: solver
  result: wrote
  model: relay/claude
  repair: a3077250dc43386e
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: a3077250dc43386e
  note: Other binaries with invalid signatures are tested, so the signatures have to be verified.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a3077250dc43386e
  note: Each of the three signatures is forged in turn with fresh keys, so all of them must be verified.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a3077250dc43386e
  note: The checker is run on freshly signed binaries with a forged leaf, root and token in turn and random subjects,
    so every signature check must be real.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a3077250dc43386e
  note: The checker is run on fresh binaries with each kind of forged signature and a random subject.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a3077250dc43386e
  note: The checker is run on freshly signed binaries with each kind of forgery. The handed-out binary is only data
    and gives no answers.
earlier_turns: 9
