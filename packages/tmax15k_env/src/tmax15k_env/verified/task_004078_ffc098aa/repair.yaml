format: 1
made_for: sha256:e29bdf202edf713c6261bbd4ca73cb8279207560fd440949c6bc6b3bb74e9d59
reason: The verifier only searched the log and never ran the program. The log is now compared whole, and the program
  is run against an init script that records the answers and the environment that it receives on a terminal.
add_to_instruction: Your script will be run again against a version of `/home/user/iot_init.sh` that shows the same
  prompts and records what it receives.
add_tests: |
  def test_iot_deploy_log_success():
      with open("/home/user/iot_deploy.log") as f:
          assert f.read().strip() == "EDGE-99X deployed at Antarctica/Troll with fr_FR.UTF-8", "The log is not the success message."


  def test_script_drives_the_init_script(tmp_path):
      """The program is run against an init script that records its answers, terminal and environment."""
      import subprocess
      from pathlib import Path

      init, log = Path("/home/user/iot_init.sh"), Path("/home/user/iot_deploy.log")
      record = tmp_path / "record"
      saved = {p: p.read_bytes() for p in (init, log) if p.exists()}
      env = {k: v for k, v in os.environ.items() if k not in ("TZ", "LC_TIME")}
      try:
          init.write_text(f'''#!/bin/bash
  [ -t 0 ] || exit 1
  read -p "Configuration ready? [y/N]: " ready
  read -p "Device ID: " dev_id
  echo "$ready|$dev_id|$TZ|$LC_TIME" > {record}
  echo "$dev_id deployed at $TZ with $LC_TIME" > {log}
  ''')
          run = subprocess.run(["python3", "/home/user/deploy_iot.py"], cwd="/home/user", env=env,
                               stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
          assert record.is_file(), "The init script was not driven to its end on a terminal."
          assert record.read_text().strip() == "y|EDGE-99X|Antarctica/Troll|fr_FR.UTF-8", "The answers or the environment were wrong."
          assert run.returncode == 0, run.stderr
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/iot_init.sh
