format: 1
made_for: sha256:816e140862e0257cfea1133af44cfad3bfb922f5dde5c114298dd6ddfdb71919
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The jq binary must be downloaded from GitHub, but there is no network and no copy of jq in the image.
- role: solver
  result: gave-up
  model: relay/claude
  note: The task needs jq to be downloaded, but there is no network and no copy of jq in the image.
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires downloading jq 1.6 from GitHub, but there is no network and the image holds no copy of
    jq.
