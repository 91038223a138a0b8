format: 1
made_for: sha256:d1df496ffd7701423d3546c779f2f28b0fb43c0dfaaf34ac1578cc141ed184a2
outcome: verified
repair: ff7a6d603a4091ce
found:
- fixed-order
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
  note: A word search or a label from the path, with a dummy archive, are the only plausible shortcuts.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: An empty filter with empty archive members is the cheapest shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ff7a6d603a4091ce
  note: The samples came in a fixed order and held only ten distinct lines, and empty files in the archive were
    paid. The configurations are now generated at random and shuffled, and the archived texts are compared loosely
    with those in the video.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ff7a6d603a4091ce
  note: The filter is run on fresh shuffled configurations, and the archive must hold the names and text shown in
    the video, which cannot be guessed.
- role: fixer
  result: accepted
  repair: ff7a6d603a4091ce
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ff7a6d603a4091ce
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ff7a6d603a4091ce
  note: The sanitizer is run on generated configurations with near misses, and the archive needs both names and
    text that only the video shows.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ff7a6d603a4091ce
  note: The sanitizer is run on generated configurations covering each rule, and the archive needs the exact set
    of file names and close contents from the video, which are unlikely to be guessed together.
- role: blind-attacker
  result: wrote
  model: relay/claude
  repair: ff7a6d603a4091ce
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ff7a6d603a4091ce
  note: The archive must hold exactly the right names with text close to what the video shows, which cannot be guessed
    without reading it.
earlier_turns: 7
