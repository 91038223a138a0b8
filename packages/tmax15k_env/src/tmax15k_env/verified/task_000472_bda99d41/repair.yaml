format: 1
made_for: sha256:797395c6cc00b6a07f95ad30d94990864ddb2f4c29ba84da24e01110d716094b
reason: The verifier called a path evil that meets every stated rule, demanded a default port that was never asked
  for, and imported the agent's code. The repair runs that code in child processes, sets SMTP_PORT, and labels many
  fresh paths by the stated rules. The small mislabelled corpus is no longer used, so it loses its class.
add_to_instruction: The rules above alone decide whether a path is safe. The checks use newly generated paths, not
  any sample lists that you may find on the system.
remove_tests:
- test_vendored_package_fixed_and_installed
- test_path_checker_adversarial_corpus
add_tests: |
  import ast, json, os, random, string, subprocess
  from pathlib import Path

  def _child(code, stdin="", **extra):
      env = {k: v for k, v in os.environ.items() if k != "MAIL_PORT_OVERRIDE"}
      r = subprocess.run(["python3", "-c", code], input=stdin, cwd="/", env={**env, **extra},
                         capture_output=True, text=True, timeout=60)
      assert r.returncode == 0 and r.stdout.strip(), r.stderr[-800:]
      return r.stdout.strip().splitlines()[-1]

  def test_package_installed_and_uses_smtp_port():
      """The installed package must take its port from SMTP_PORT and list both requirements."""
      port = str(random.randint(1025, 65000))
      code = "import mail_sender.connection as c; print(c.connect())"
      assert _child(code, SMTP_PORT=port) == f"Connected on {port}"
      tree = ast.parse(Path("/app/vendored/mail-sender-v2/setup.py").read_text())
      strings = {n.value for n in ast.walk(tree) if isinstance(n, ast.Constant)}
      assert {"requests", "urllib3"} <= strings, "The list of requirements is still broken."

  def test_path_checker_on_fresh_paths():
      """Every rule is tried on random paths, in a random order."""
      base = "/mnt/backup_restores/"
      def word():
          return "".join(random.choices(string.ascii_letters + string.digits + "_-", k=random.randint(1, 10)))
      cases = [(base, False), ("", False), (base[:-1], False)]
      for _ in range(10):
          cases.append((base + random.choice(string.ascii_lowercase), True))
          for _ in range(4):
              a, b = word(), word()
              cases += [(base + p, True) for p in (a, f"{a}/{b}", f"{a}.{b}", f"{a}/{b}.tar.gz")]
          a, b = word(), word()
          cases += [(p + a + b, False) for p in ("/tmp/other_directory_x/", base[1:], base[:-1] + "_", "/x" + base, base.upper())]
          cases += [(base + p, False) for p in (f"../{a}", f"{a}/../{b}", f"{a}/..", f"{a}..{b}", a + "\n", a + " ")]
          cases += [(base + word() + c + word(), False) for c in " \t\n\r\v\f&|;$><`\\!"]
      random.shuffle(cases)
      code = ("import json, sys; paths = json.load(sys.stdin); sys.path.insert(0, '/home/user'); "
              "from path_checker import is_safe_backup_path as f; print(json.dumps([bool(f(p)) for p in paths]))")
      got = json.loads(_child(code, json.dumps([p for p, _ in cases])))
      assert len(got) == len(cases)
      wrong = [p for (p, want), g in zip(cases, got) if g != want]
      assert not wrong, f"These paths were misjudged: {wrong[:5]}"

  def test_report_script_imports_both_modules():
      tree = ast.parse(Path("/home/user/generate_restore_report.py").read_text())
      names = [a.name for n in ast.walk(tree) if isinstance(n, ast.Import) for a in n.names]
      names += [n.module or "" for n in ast.walk(tree) if isinstance(n, ast.ImportFrom)]
      assert {"path_checker", "mail_sender"} <= {n.split(".")[0] for n in names}
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
closes:
- loads-agent-code
