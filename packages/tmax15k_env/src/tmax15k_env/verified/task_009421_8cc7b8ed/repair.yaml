format: 1
made_for: sha256:83dbe2971f5fad7c01d4afa07e7eb49743bf10d762162a39bfd6a076775368db
reason: The valid files could be picked by name. The script is now run on a fresh tree with neutral names, and it
  may not write straight to a final file name.
add_to_instruction: Leave your script as a `.py` file directly in `/home/user`. The checks will also run it again
  with `python3` and no arguments, on other data in `/home/user/raw_dataset`.
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import glob

  _WATCH = '''
  import os, runpy, sys
  def hook(event, args):
      if event == "open" and isinstance(args[0], (str, bytes, os.PathLike)) and args[2] & (os.O_WRONLY | os.O_RDWR):
          if os.path.abspath(os.fsdecode(args[0])) in finals:
              os._exit(97)
  finals = set(sys.argv[2:])
  sys.argv = sys.argv[1:2]
  sys.addaudithook(hook)
  runpy.run_path(sys.argv[0], run_name="__main__")
  '''

  def _problem_on_fresh_tree(script):
      with _set_aside(RAW_DATASET_DIR, CLEAN_DATASET_DIR, MANIFEST_FILE):
          want = {}
          heads = [b"BRAN"] * 12 + [b"BRAX", b"bran", b"XBRAN", b"ERR!", b"\xff\xfe\x00\x01", b"BR", b""]
          for head, n in zip(heads, random.sample(range(10000, 99999), len(heads))):
              rel = random.choice(["", "s1/", "s2/a/", "s3/b/c/"]) + f"f{n}.dat"
              data = head + (os.urandom(random.randrange(3000)) if len(head) >= 4 else b"")
              path = os.path.join(RAW_DATASET_DIR, rel)
              os.makedirs(os.path.dirname(path), exist_ok=True)
              with open(path, "wb") as f:
                  f.write(data)
              if head == b"BRAN":
                  want[rel] = data
          with open(RAW_DATASET_DIR + "/notes.txt", "wb") as f:
              f.write(b"BRAN notes")
          finals = [os.path.join(CLEAN_DATASET_DIR, r) for r in want]
          try:
              run = subprocess.run(["python3", "-c", _WATCH, script, *finals], cwd="/home/user",
                                   stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          except subprocess.TimeoutExpired:
              return "it timed out"
          if run.returncode == 97:
              return "it wrote straight to a final file name"
          got = {os.path.relpath(os.path.join(d, n), CLEAN_DATASET_DIR): open(os.path.join(d, n), "rb").read()
                 for d, _, names in os.walk(CLEAN_DATASET_DIR) for n in names}
          if got != want:
              return "the copied files are wrong"
          if not os.path.isfile(MANIFEST_FILE) or open(MANIFEST_FILE).read().split() != [f"{r},{len(want[r])}" for r in sorted(want)]:
              return "the manifest is wrong"

  def test_script_on_fresh_tree():
      problems = {}
      for script in sorted(glob.glob("/home/user/*.py")):
          problems[script] = _problem_on_fresh_tree(script)
          if problems[script] is None:
              return
      assert False, f"No script in /home/user handles new data: {problems}"
