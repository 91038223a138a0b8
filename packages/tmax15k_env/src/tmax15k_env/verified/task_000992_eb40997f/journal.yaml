format: 1
made_for: sha256:a9fe30056b488cc08ab4d619d99d9a4e5e5c123977997af8971a0a6e1dc228c0
outcome: verified
repair: 33691147615b45c6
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No further shortcut is apparent.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 8e709d03276e00bd
  note: The audio is never analysed and nothing is built; a word list and a canned server stand in for the work.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 33691147615b45c6
  note: The passphrase was only searched for in the header, nothing was built, and any refusal counted. The repair
    checks the macro's value, rebuilds the project with a random passphrase and tries that build, and compares the
    live server's whole replies for right and wrong passwords.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 33691147615b45c6
  note: The passphrase is compared exactly and appears nowhere but in the audio, and the project is rebuilt with
    another word.
- role: fixer
  result: accepted
  repair: 33691147615b45c6
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 33691147615b45c6
  note: The passphrase is only in the recording, and the server is rebuilt and exercised.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 33691147615b45c6
  note: 'Sound: the passphrase is only in the recording, and the project is rebuilt with a random passphrase and
    its server queried.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 33691147615b45c6
  note: The passphrase is only in the audio and must match exactly, and the project is rebuilt from source with
    another word and then queried.
earlier_turns: 8
