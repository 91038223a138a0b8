format: 1
made_for: sha256:deec9be28ecb5d43ae21076ebee9f060fd8d7e68f93d3f038682e0ef7abd38f9
outcome: verified
repair: 30648d8be7878e87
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
  note: Repeating the baseline is not paid.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh d6f3887004507e52
  note: The video is never read; the replies echo the baseline, with one round value guessed for the divergent box.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 30648d8be7878e87
  note: The three checked replies could be taken from the baseline and one guess. The server is now also started
    on a fresh video with a fresh baseline.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 30648d8be7878e87
  note: A fresh video with random frequencies and shuffled baseline shifts requires real spectral analysis.
- role: fixer
  result: accepted
  repair: 30648d8be7878e87
- role: solver
  result: wrote
  model: relay/claude
  repair: 30648d8be7878e87
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 30648d8be7878e87
  note: Echoing the baseline is not paid, and another video is used.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 30648d8be7878e87
  note: The server is tested on a new video with random frequencies and a shuffled, shifted baseline, so neither
    canned replies nor echoing the baseline can pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 30648d8be7878e87
  note: A second copy of the server is checked on a fresh video and baseline.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 30648d8be7878e87
  note: The server is restarted on a random video and baseline, and both reply fields are compared closely for ten
    boxes, so the FFT work cannot be skipped.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 30648d8be7878e87
  note: 'Sound: a second copy of the server is run on a random video and baseline, with frequencies and flags compared
    closely.'
earlier_turns: 11
