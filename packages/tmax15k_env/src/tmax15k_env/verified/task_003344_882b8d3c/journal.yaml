format: 1
made_for: sha256:caaf5cf2d40adf33309d4f9b3f40c9a39a528e5b2d0293aee654a864ed9b7e64
outcome: verified
repair: 05856876f472a76b
found:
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
  note: The hashes cannot be guessed, so emptying the inputs is the only shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptied inputs with blank chunks are the only shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh d69264f69e7fe858
  note: The requested curate.py is never written and no file is split. The chunks are zero-filled placeholders unrelated
    to the random source data, and the restored file is a copy of the original, so the main work is skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 05856876f472a76b
  note: Chunks were checked only for their size and against their own hashes, and curate.py was never run. The chunks
    and the manifest are now compared with the source bytes, and the script is run with new random binaries.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 05856876f472a76b
  note: The main program is run on fresh data and its results are compared.
- role: fixer
  result: accepted
  repair: 05856876f472a76b
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 05856876f472a76b
  note: The chunking program is rerun on random binaries and both chunks and manifest are compared whole; only small
    side steps could be done by hand.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 05856876f472a76b
  note: The script is run again on random binaries, and every chunk and the manifest are compared with the protected
    sources.
earlier_turns: 4
