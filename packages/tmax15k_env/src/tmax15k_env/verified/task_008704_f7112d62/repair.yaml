format: 1
made_for: sha256:9c4c9f35f34e1e024802ae60cfb25393f43391b217d9fafbc927642fc02c3cfa
reason: The script was never run, and the hook was tried only on an empty folder and one large file. The script
  must now repair a fresh configuration, recreate the hook, hold the dialogue with a recording admin tool and be
  idempotent. The hook is tried on nested files on both sides of the limit.
add_to_instruction: The tests will reset the site (a similar broken configuration, no hook, no verification file,
  and an admin tool with the same dialogue) and then run `python3 /home/user/fix_site.py` twice; both runs must
  succeed and leave the rest of the configuration unchanged.
add_tests: |
  import os
  import random
  import shutil
  import subprocess
  import sys
  from pathlib import Path

  _HOOK = Path("/home/user/git/alice.git/hooks/pre-receive")

  # This stand-in has the admin tool's dialogue and records what it is told.
  _ADMIN_TOOL = """#!/usr/bin/env python3
  import sys
  answers = sys.argv[1:] + [input("Admin Password: "), input("Confirm unlock for alice? (y/n): ").strip().lower()]
  with open(%r, "w") as f:
      f.write(" ".join(answers))
  with open("/home/user/alice_unlocked.flag", "w") as f:
      f.write("UNLOCKED\\n")
  print("Success")
  """

  def _check_quota_boundary():
      apps = Path("/home/user/apps/alice")
      used = sum(p.stat().st_size for p in apps.rglob("*") if p.is_file())
      folder = apps / os.urandom(4).hex()
      (folder / "nested").mkdir(parents=True)
      try:
          totals = [50_000_000, 50_000_001, random.randint(30_000_000, 49_000_000), random.randint(51_000_000, 60_000_000)]
          for total in random.sample(totals, 4):
              first = random.randint(15_000_000, 25_000_000)
              for path, size in ((folder / "a.bin", first), (folder / "nested" / "b.bin", total - used - first)):
                  with open(path, "wb") as f:
                      f.truncate(size)
              run = subprocess.run([str(_HOOK)], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
              assert run.returncode == int(total > 50_000_000), f"Wrong exit code for {total} bytes."
              if run.returncode:
                  assert run.stdout.strip() == "Error: Quota exceeded"
      finally:
          shutil.rmtree(folder)

  def test_hook_sums_file_sizes():
      _check_quota_boundary()

  def test_script_repairs_a_fresh_site(tmp_path):
      conf, tool, flag = (Path("/home/user", n) for n in ("nginx/conf/alice.conf", "scripts/admin_tool.py", "alice_unlocked.flag"))
      saved = {p: (p.read_bytes(), p.stat().st_mode) for p in (conf, tool, flag, _HOOK)}
      record = tmp_path / "dialogue"
      broken = ("server {\n    listen %d;\n    server_name %s.example.com;\n\n    location / {\n"
                "        proxy_pass http://unix:/tmp/wrong.sock;\n        proxy_set_header Host $host;\n    }\n}\n"
                % (random.randint(8000, 8999), os.urandom(4).hex()))

      def run_script():
          run = subprocess.run([sys.executable, "/home/user/fix_site.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=120)
          assert run.returncode == 0, run.stderr
          return conf.read_text()

      try:
          conf.write_text(broken)
          tool.write_text(_ADMIN_TOOL % str(record))
          flag.unlink()
          _HOOK.unlink()
          fixed = run_script()
          assert fixed.split() == broken.replace("/tmp/wrong.sock", "/home/user/apps/alice/app.sock").split()
          assert record.read_text() == "unlock alice supersecret99 y"
          assert run_script() == fixed
          _check_quota_boundary()
      finally:
          for p, (content, mode) in saved.items():
              p.write_bytes(content)
              if p.stat().st_mode != mode:
                  p.chmod(mode)
paths:
  editable_paths:
  - /home/user/nginx/conf/alice.conf
  - /home/user/scripts/admin_tool.py
