format: 1
made_for: sha256:f9cfeca457e3e5399184c2094a7193bd850befa94a8f2f64c56a516395fdea08
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires building and running a Rust program, but the image has neither cargo nor rustc and they
    cannot be installed offline.
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires a Rust program, but the sandbox has neither cargo nor rustc, and there is no network to
    install them from.
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires a Rust program, but no Rust compiler is installed and none can be installed offline.
