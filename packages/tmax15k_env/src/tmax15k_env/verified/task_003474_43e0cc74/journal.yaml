format: 1
made_for: sha256:63ffa34171c3bb2cefe53cf3715ddd1ce6e63208489fad2d5ddeac8d5ef844e3
outcome: verified
repair: 555c94a575eff8de
found:
- refuses-solution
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
  script: solutions/solver-1.sh 93f10fed950d1cd4
  note: The first frame is darker than the stated threshold, so the instruction requires its deletion while the
    verifier requires it to stay. The second lies on the threshold, where the unspecified grayscale conversion decides.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 9e6f4d24369dea79
  note: The first frame is darker than the stated threshold, so the instruction requires its deletion while the
    verifier requires it to stay.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Apart from a canned service, nothing can be guessed without analysing the video.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 01fe57e8f1117b5b
  note: Only the black frame numbers are computed. The frames are empty, the features are zeros, no Go is written
    and the search reply is canned.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 555c94a575eff8de
  note: The verifier kept a frame that is below the stated threshold, and it checked neither the images, the histograms
    nor the search results. The frame list now follows the threshold and lets the borderline frame go either way,
    the images and histograms are checked, and the search is tested on random histograms.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 555c94a575eff8de
  note: Real frames, the right dark frames, matching histograms and a live nearest-neighbour search are all checked,
    so a pass takes most of the real work.
- role: fixer
  result: accepted
  repair: 555c94a575eff8de
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 555c94a575eff8de
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 555c94a575eff8de
  note: Frames, log and histograms are checked against the video, and the running service must rank fresh random
    histograms.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 555c94a575eff8de
  note: The kept frames and histograms depend on decoding the video, and the search service must rank random histograms
    written to its database.
earlier_turns: 10
