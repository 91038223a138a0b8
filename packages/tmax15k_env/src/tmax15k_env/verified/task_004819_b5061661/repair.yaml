format: 1
made_for: sha256:0d054b21fd316e9e3b598456cad6d0904a6f7982ae99595741450a7119a2a23c
reason: The requested script was never run, and the answer for the twelve-line log could be typed in from the example
  and a glance. A new test runs the script on a random log, and the answer for the original log is checked against
  a constant.
add_to_instruction: Leave your script directly in `/home/user`, under any name, either as a `.py`, `.sh` or `.pl`
  file or as an executable (a binary, or a script with a `#!` line). The checks will run it again without arguments,
  with another log of the same format in `/home/user/raw_logs.txt`, and it must then write `/home/user/user_features.json`
  for that log.
add_tests: |
  import json, os, random, subprocess
  from pathlib import Path

  _HOME = Path("/home/user")
  _RAW, _OUT = _HOME / "raw_logs.txt", _HOME / "user_features.json"
  _RUNNERS = {".py": "python3", ".sh": "bash", ".pl": "perl"}
  _FIELDS = ("total_actions", "unique_items", "most_frequent_action")

  def _read_features():
      return [(user, *(row[k] for k in _FIELDS)) for user, row in json.loads(_OUT.read_text()).items()]

  def test_user_features_json():
      assert _read_features() == [("U001", 2, 1, "PURCHASE"), ("U002", 3, 2, "VIEW"), ("U003", 3, 1, "LOGIN")]

  def _fresh_log():
      actions = ["VIEW", "CLICK", "PURCHASE", "LOGIN", "LOGOUT", "SEARCH"]
      users = ["U%03d" % n for n in random.sample(range(1000), 13)]
      items = ["I%03d" % n for n in random.sample(range(1000), 8)]
      case = lambda s: random.choice([s, s.lower(), s.capitalize()])
      times = iter(random.sample(range(3600), 1000))
      rows, expected = [], []

      def add(user, action, item, status, copies):
          stamp = "2023-10-01T12:%02d:%02dZ" % divmod(next(times), 60)
          level = "INFO" if status == "SUCCESS" else random.choice(["ERROR", "WARNING"])
          for _ in range(copies):
              rows.append(f"[{level}] {stamp} - User: {case(user)} performed Action: {case(action)} "
                          f"on Item: {case(item)}. Status: {case(status)}\n")

      for n, user in enumerate(users):
          add(user, random.choice(actions), random.choice(items), random.choice(["FAILED", "ERROR"]), 1)
          if n == 0:
              continue
          done = random.sample(actions, 3) * 2 if n < 5 else random.choices(actions, k=random.randint(1, 12))
          touched = random.choices(items, k=len(done))
          for action, item in zip(done, touched):
              add(user, action, item, "SUCCESS", random.randint(1, 3))
          expected.append((user, len(done), len(set(touched)), min(done, key=lambda a: (-done.count(a), a))))
      return "".join(sorted(rows, key=lambda r: r.split()[1])), sorted(expected)

  def _commands():
      for path in sorted(_HOME.iterdir()):
          if not path.is_file() or path.name.startswith(".") or path in (_RAW, _OUT):
              continue
          if os.access(path, os.X_OK) and path.read_bytes().startswith((b"#!", b"\x7fELF")):
              yield [str(path)]
          if path.suffix in _RUNNERS:
              yield [_RUNNERS[path.suffix], str(path)]

  def test_script_on_another_log():
      saved = {p: p.read_bytes() for p in (_RAW, _OUT)}
      text, expected = _fresh_log()
      try:
          for command in list(_commands()):
              _RAW.write_text(text)
              _OUT.unlink(missing_ok=True)
              try:
                  subprocess.run(command, cwd=_HOME, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
                  if _read_features() == expected:
                      return
              except (OSError, ValueError, KeyError, TypeError, AttributeError, subprocess.TimeoutExpired):
                  continue
          assert False, "No script in /home/user writes the right features for another log."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/raw_logs.txt
