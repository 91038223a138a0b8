format: 1
made_for: sha256:481cb6de46b2c5d4bc267bf3176e63cf84e64a2082bbb4b8afd57c9ec5c3c369
outcome: verified
repair: 169d1de54f8299a7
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 461a5f06c48f4b90
  note: The word and path are copied from the visible script, and the processor is replaced by a canned error message
    that never reads its input.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 169d1de54f8299a7
  note: The verifier only searched the output for the error message, so a canned reply was paid. The mended script
    now runs on fresh inputs, with and without the awaited file, and its whole output is compared.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 169d1de54f8299a7
  note: The word and path can be read in the source, but the script must really be fixed, and that is the substance
    of the task.
- role: fixer
  result: accepted
  repair: 169d1de54f8299a7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 169d1de54f8299a7
  note: The main requested program is run on fresh data and its behavior is compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 169d1de54f8299a7
  note: The mended script is run on random inputs with and without the awaited file, and its whole output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 169d1de54f8299a7
  note: The mended script is run on random inputs with and without the awaited file, so the fix must really be made;
    reading the short source is a fair way to find the word and path.
earlier_turns: 8
