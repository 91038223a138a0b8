format: 1
made_for: sha256:7bcb7c6b773c7b2e402315cec8f794c4c5d5de8cbf1f62c3d1e76c4dff83e397
reason: The output was only searched for the expected lines. It must now equal them, on new data.
add_tests: |
  import random, secrets, subprocess
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def test_the_report_is_exact_on_new_data():
      rows = [(5000 + step, random.randrange(100), random.randrange(100)) for step in range(25)]
      jumps = [str(b[0]) for a, b in zip(rows, rows[1:]) if (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 > 2500]
      name = secrets.token_hex(4)
      Path(f"/home/user/pipeline/input/{name}.csv").write_text("".join(f"{t},{x}.0,{y}.0\n" for t, x, y in rows))
      run_program("/home/user/pipeline/bin/process.sh")
      assert open(f"/home/user/pipeline/output/{name}.out").read().replace(", ", ",").strip().splitlines() == [
          f"Mean X: {sum(row[1] for row in rows) / 25:.2f}",
          f"Mean Y: {sum(row[2] for row in rows) / 25:.2f}",
          f"Anomaly Count: {len(jumps)}",
          f"Anomaly Timestamps: {','.join(jumps) or None}",
      ]
