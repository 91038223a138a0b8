format: 1
made_for: sha256:0a2d1f9a496ce8ccf4e19700633e55b41234ab7c8a3f4d51b6779fc3daed4157
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: No two-letter suffix of the base key in the picture, or of its similar-looking readings, has the stated
    MD5 hash, so the token cannot be recovered as described.
- role: solver
  result: gave-up
  model: relay/claude
  note: The note reads W4X9, and no two-letter suffix on that base or on its look-alike readings gives the stated
    MD5 hash, so the master token cannot be recovered.
- role: solver
  result: gave-up
  model: relay/claude
  note: No two-letter suffix on the base read from the image, in any letter case, gives the stated MD5 hash, so
    the token cannot be recovered.
