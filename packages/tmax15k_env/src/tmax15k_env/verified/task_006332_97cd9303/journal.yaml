format: 1
made_for: sha256:69f519dd40b135bed736408464ceac7d5bdef6554e96a84f1960c791b9807c63
outcome: verified
repair: 8ef9eac82de1f383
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
  script: solutions/solver-1.sh 85ddf4519cca3294
  note: The script counts every character of the multi-line note, including its newlines, as the instruction asks.
    A count of the input confirms its figure, so the constant in the verifier is wrong.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 7cfcfa485683c296
  note: The script counts every character of the multi-line note, including its newlines, as the instruction asks.
    A count of the input confirms its figure, so the constant in the verifier is wrong.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The queued script covers the plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued script covers the plausible shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8ef9eac82de1f383
  note: One expected note length was miscounted, so right answers were refused. The constant is corrected, and the
    script is now also run on random logs in the same encodings and timestamp formats.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8ef9eac82de1f383
  note: The program is run on fresh random data and its whole output is compared, so the answer has to be computed.
- role: fixer
  result: accepted
  repair: 8ef9eac82de1f383
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8ef9eac82de1f383
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8ef9eac82de1f383
  note: The script is rerun on random rows in all three encodings and time formats, with multi-line notes and ties,
    and the whole output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8ef9eac82de1f383
  note: The script is rerun on random multi-line rows in all three encodings and time formats, and the whole output
    is compared.
earlier_turns: 9
