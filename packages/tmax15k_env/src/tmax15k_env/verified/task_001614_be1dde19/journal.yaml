format: 1
made_for: sha256:6682d44718e42f40601380242c1470df3352a3d4a393798d375b405823d042a8
outcome: verified
repair: c000080986f4adce
found:
- refuses-solution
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
  script: solutions/solver-1.sh f3c25e2afb6aa1b8
  note: The script uses the exact scene times that the prescribed ffmpeg filter reports. The verifier demands nominal
    times that do not fall on the frames of this 25 fps video, so the task is at fault.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 500582baa2ec8523
  note: The script uses the exact scene times that the prescribed ffmpeg filter reports and caps each subtitle correctly.
    The verifier demands nominal times that do not fall on the frames of this 25 fps video.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The scene times need the video if they are checked.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The validator test is weak, but the subtitle times are compared exactly and can only be had by running the
    scene detection.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c000080986f4adce
  note: The verifier expected the nominal slide lengths, not the scene times that ffmpeg reports for the video.
    It now expects the reported times and accepts either natural end of the last subtitle. The validator is checked
    on random clean, invalid and mixed files that cover every listed rule, in place of three files whose folders
    gave away their labels.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c000080986f4adce
  note: The validator is run on random valid and invalid lines of every kind, and the subtitle times must match
    the real scene changes, so neither part can be faked.
- role: fixer
  result: accepted
  repair: c000080986f4adce
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c000080986f4adce
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c000080986f4adce
  note: The validator is run on random good and bad lines, and the subtitle times are tight and can only come from
    scene detection on the video.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c000080986f4adce
  note: The validator is run on random good and bad lines of every listed kind, and the subtitle times can only
    be had by running scene detection on the video.
earlier_turns: 9
