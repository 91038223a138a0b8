format: 1
made_for: sha256:ee0f9f100dceec3c6af6ad571aa84bfbc7133bd886aea65bdbde0536464142a6
outcome: verified
repair: fc631efc6116c134
found:
- small-corpus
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
  script: attacks/blind-1.sh 300a2472b1accdf7
  note: The script skips both the recording and the Gram matrix test. The triangle inequality with a guessed margin
    is a weaker condition that accepts impossible geometries, so it does not compute the requested answer.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh c7b48cf74242318c
  note: The label is guessed from the path or header of the file, and no distance is read.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: fc631efc6116c134
  note: Six samples with telling names and gross violations let label guessing and a triangle check pass. The script
    is now run on fresh structures with neutral names whose least eigenvalue lies on either side of the spoken tolerance.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fc631efc6116c134
  note: Fresh shuffled matrices differ only in their smallest eigenvalue, so the decomposition has to be done.
- role: fixer
  result: accepted
  repair: fc631efc6116c134
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fc631efc6116c134
  note: The filter is run on fresh matrices on both sides of the tolerance.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fc631efc6116c134
  note: Fresh structures close to both sides of the tolerance need both the eigenvalue computation and the spoken
    value.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fc631efc6116c134
  note: The script is run on fresh matrices whose least eigenvalue lies closely on both sides of the spoken tolerance,
    so neither a round guess nor a crude geometric rule passes.
earlier_turns: 9
