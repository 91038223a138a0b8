format: 1
made_for: sha256:805a2dcabf76f3cba0486f603a445cdb7edbf2127e76d77177602100204ac301
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: NumPy is not installed, no wheel of it is in the image, and there is no network, so the required pipeline
    cannot install or use it.
- role: solver
  result: gave-up
  model: relay/claude
  note: NumPy is not installed, no wheel for it exists in the image and there is no network, so the required NumPy
    pipeline cannot run.
- role: solver
  result: gave-up
  model: relay/claude
  note: The image has no copy of numpy and there is no network to install it from.
