format: 1
made_for: sha256:1bcaffb76b0d3d812db9c23fe047cf070ac05b310aede29a2f479a791956e5a5
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The required semver crate is neither vendored nor cached, and there is no network, so the project cannot
    be built with its real dependency.
- role: solver
  result: gave-up
  model: relay/claude
  note: The semver crate is neither vendored nor cached and there is no network, so the project cannot be built
    with the required dependency.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The required semver crate is neither cached nor vendored and there is no network, so the project cannot
    be built with that dependency.
