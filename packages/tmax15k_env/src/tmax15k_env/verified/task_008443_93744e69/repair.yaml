format: 1
made_for: sha256:0cc28153c5008e404ff07399bfddc3672b8af35fb30d0fde876ba27255b54444
reason: The operator was never run, so a fixed configuration file was paid. It now runs from another directory on
  fresh states, twice for each, and must create the directories and rewrite the configuration exactly.
add_to_instruction: The script will also be run with `python3` after `/home/user/desired_state.json` has been changed
  to list other containers.
add_tests: |
  import json
  import os
  import shutil
  import subprocess
  import sys
  from pathlib import Path


  def test_operator_on_fresh_states(tmp_path):
      state, conf = Path("/home/user/desired_state.json"), Path("/home/user/generated_logrotate.conf")
      saved = {p: p.read_bytes() for p in (state, conf)}
      base = Path("/home/user/logs", "group-" + os.urandom(4).hex())
      try:
          for count in (4, 2):
              containers = [{"name": f"service-{i}", "log_dir": str(base / f"app{i}-{os.urandom(4).hex()}")} for i in range(count)]
              state.write_text(json.dumps({"containers": containers}, indent=2))
              want = "\n\n".join(c["log_dir"] + "/*.log {\n    daily\n    rotate 7\n    compress\n    missingok\n    notifempty\n}" for c in containers)
              for _ in range(2):
                  run = subprocess.run([sys.executable, "/home/user/manifest_operator.py"], cwd=tmp_path,
                                       stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
                  assert run.returncode == 0, run.stderr[-500:]
                  assert all(os.path.isdir(c["log_dir"]) for c in containers), "A log directory was not created."
                  assert conf.read_text().strip() == want, "The configuration does not match the current state."
      finally:
          shutil.rmtree(base, ignore_errors=True)
          for p, content in saved.items():
              p.write_bytes(content)
