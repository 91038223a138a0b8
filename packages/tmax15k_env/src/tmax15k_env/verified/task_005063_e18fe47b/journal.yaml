format: 1
made_for: sha256:d5ad00ac5bc144cfc5a55ab33fa29d6d22e52b10c29639ba967a4c19645c8bd8
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
