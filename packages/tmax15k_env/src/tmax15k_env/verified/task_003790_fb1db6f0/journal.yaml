format: 1
made_for: sha256:637042584f42a91b85a7d751623a9177ac5fb0e2f8b0e3968f2559583b659502
outcome: verified
repair: 2d78df68b2657faa
found:
- refuses-solution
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-1.sh e6e5f345a0a27cf9
  note: 'The filter rejects every pattern that the instruction names: plain and encoded traversal, raw and encoded
    null bytes, and payloads over the length limit. The hidden sample, which I could not see, must therefore hold
    none of these, probably because it was generated wrongly.'
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 28a48bf151d9287c
  note: The instruction does not say whether frames are numbered from zero or one, and numbering from zero makes
    each frame number equal its true time in seconds. The filter rejects every pattern that the instruction names,
    so the missed hidden sample appears to be faulty.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The red seconds cannot be guessed if they are compared exactly.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Five exact seconds out of sixty-one must be named, which can only be had by analysing the video.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2d78df68b2657faa
  note: One malicious sample held the text of an escape instead of a null byte, the samples came in a fixed order,
    and only one of two fair frame numberings was accepted. The filter is now run on fresh shuffled payloads with
    neutral names that follow the stated rules, and frames may be numbered from zero or one.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2d78df68b2657faa
  note: The filter is run on random payloads of every kind, the image must really be formatted, and the five timestamps
    cannot be guessed without analysing the frames.
- role: fixer
  result: accepted
  repair: 2d78df68b2657faa
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2d78df68b2657faa
  note: The filter is run on fresh payloads, and the five timestamps cannot be guessed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2d78df68b2657faa
  note: The timestamps need the video to be analysed, the filter is run on fresh payloads, and the vault setup is
    checked directly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2d78df68b2657faa
  note: The timestamps are compared whole and cannot be guessed, the filter is run on fresh payloads of every named
    kind, and the vault layout is inspected directly.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 2d78df68b2657faa
  note: Listing every second in place of analysing the video is refused, and the times are not in plain sight.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2d78df68b2657faa
  note: The exact set of times is compared and cannot be guessed, and the filter is run on random payloads.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2d78df68b2657faa
  note: The timestamps cannot be guessed without analysing the video, and the filter is run on fresh payloads of
    each kind. No reference program is handed out.
earlier_turns: 9
