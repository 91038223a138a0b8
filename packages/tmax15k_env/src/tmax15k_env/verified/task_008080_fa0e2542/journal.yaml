format: 1
made_for: sha256:c6e59f51f92ae55addac635de349f7410cdc95b37f9bbcf855005de4a955344e
outcome: verified
repair: ca3d5d33f9f56530
found:
- pays-attack
- gap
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No answer lies in the sandbox, and the exact list of cycles needs the real search.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier compares the exact list of three cycles, and the natural guess was refused.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The cycles are compared exactly, and the obvious first rows do not give the sorted answer.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The instruction example and the first triangles of the file do not give the answer; it takes a real search
    of the graph for cycles.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier compares the whole list exactly, and it cannot be guessed.
- role: inspector
  result: reported
  model: relay/claude
  note: 'No program is run: the cycles sit on consecutive rows of a short file and one is the instruction''s example,
    so an answer typed by eye passes.'
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/inspector-1.sh 6e23a7df624139a5
  note: The script echoes a fixed answer with no graph search. The winning cycles lie on consecutive rows of a 25-row
    file, and one is the example in the instruction, so they can be read off by eye.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ca3d5d33f9f56530
  note: No program was run, so cycles read by eye from the short file were paid. The analysis script is now rerun
    on random wait graphs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ca3d5d33f9f56530
  note: The script is run on random wait graphs and the whole result is compared, so only a real cycle search passes.
- role: fixer
  result: accepted
  repair: ca3d5d33f9f56530
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ca3d5d33f9f56530
  note: The script is rerun on three random graphs whose answers depend on the filter boundary and on edge direction.
earlier_turns: 8
