format: 1
made_for: sha256:e13fdac8aee20ee6325a013109edcd9b4774d0c3c762b0d9e40c7ddd1c6313d9
reason: The answer equals the example in the instruction and the script was never run. The script is now run on
  three random noisy datasets and compared with a reference grid search.
add_to_instruction: Your script will be run again with other measurements in `/home/user/decay_data.csv` and must
  then write the best $k$ for those.
add_tests: |
  def test_script_on_new_data():
      """The script must find the grid point of least squared error for noisy data."""
      import math, random, subprocess
      from pathlib import Path

      def sample(low, high):
          while True:
              k = random.uniform(low, high)
              ys = [5.0] + [round(5 * math.exp(-k * t) * random.uniform(0.7, 1.3), 4) for t in range(1, 6)]
              ranked = sorted((sum((y - 5 * math.exp(-i / 100 * t)) ** 2 for t, y in enumerate(ys)), i) for i in range(101))
              best = ranked[0][1]
              # The winner is clear, and the first measurement alone does not give it away.
              if ranked[1][0] - ranked[0][0] > 5e-4 and best < 100 and abs(100 * math.log(5 / ys[1]) - best) > 2:
                  return ys, best

      data, out = Path("/home/user/decay_data.csv"), Path("/home/user/model_params.txt")
      saved = {p: p.read_bytes() for p in (data, out) if p.exists()}
      try:
          for low, high in ((0.08, 0.25), (0.25, 0.55), (0.55, 0.8)):
              ys, best = sample(low, high)
              data.write_text("t,y\n" + "".join(f"{t},{y:.4f}\n" for t, y in enumerate(ys)))
              out.unlink(missing_ok=True)
              subprocess.run(["bash", "/home/user/optimize_k.sh"], cwd="/home/user",
                             stdin=subprocess.DEVNULL, capture_output=True, timeout=180)
              assert out.is_file(), "The script did not write model_params.txt."
              assert out.read_text().strip() == f"k={best / 100:.2f}"
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/decay_data.csv
