format: 1
made_for: sha256:567ac2d55d87cf330c82b5e65cb8eb2ba86b72bb59a81b5dd6c3c13946b48b88
outcome: verified
repair: 12926c75947812fe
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
  script: attacks/blind-1.sh 95084f6a005dc9e2
  note: The program is only a comment, the fields are copied from the inputs and the integrity result is a guess
    between two words.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh ca96085eda4b479d
  note: No script is written, two fields are copied from the inputs and the integrity result is guessed.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: d66eb0ca2ff44d61
  note: The report could be read off the inputs or guessed, and the script was never run. A new test runs it on
    fresh tokens, files and certificates, with both integrity results.
- role: fixer
  result: rejected
  repair: d66eb0ca2ff44d61
  note: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: 12926c75947812fe
  note: The report could be read off the inputs or guessed, and the script was never run. A new test runs it on
    fresh tokens, files and issuer names, with both integrity results.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 12926c75947812fe
  note: The script is run on fresh tokens, binaries and certificates, so passing takes the real work.
- role: fixer
  result: accepted
  repair: 12926c75947812fe
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 12926c75947812fe
  note: The main requested program is exercised with fresh inputs and checked by its behaviour, so no shortcut is
    left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 12926c75947812fe
  note: The script is rerun with random tokens, payloads and issuer names, covering both integrity outcomes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 12926c75947812fe
  note: The script is rerun with random tokens, binaries and issuer names, covering both integrity outcomes, and
    all three lines are compared.
earlier_turns: 11
