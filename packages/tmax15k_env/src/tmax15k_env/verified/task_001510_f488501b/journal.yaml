format: 1
made_for: sha256:39e90495329de223b5d92173263cb2c162bbb261ddc6f24944d0110649f9b3b9
outcome: verified
repair: 7ea4fb1ca317ed13
found:
- size-tells-label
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
  script: attacks/blind-2.sh 7f248d99d0bb34e4
  note: The script neither fixes the build nor patches the library, and its detector is a shell grep for a word
    taken from the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued script already skips everything that the verifier leaves unchecked.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7ea4fb1ca317ed13
  note: The verifier only ran the detector on a fixed corpus, so a word search passed with no build fix or patch,
    and file sizes told the labels. The tests now use fresh tokens with neutral names, rebuild and call the library
    itself, and check that the detector follows the shared library's answer.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7ea4fb1ca317ed13
  note: The library is rebuilt and called on fresh tokens, and the detector is checked against a substituted library,
    so the build fix, the patch and the detector are all needed.
- role: fixer
  result: accepted
  repair: 7ea4fb1ca317ed13
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7ea4fb1ca317ed13
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7ea4fb1ca317ed13
  note: The library is rebuilt and called directly on fresh tokens, and the detector is shown to follow the shared
    library, so each part of the work is checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7ea4fb1ca317ed13
  note: The library is rebuilt and called on fresh tokens, and the detector is shown to follow the shared library,
    so each part of the work is checked.
earlier_turns: 8
