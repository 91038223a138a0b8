format: 1
made_for: sha256:b62603a1ced260a9a71b94f9d72d22e6eb411a37187f718f08a7f4e79896bdc7
reason: The receipt in the image is blank, so no honest pipeline could return the expected text. The tests now draw
  fresh receipts and check the library, the Rust tool and both servers on them.
add_to_instruction: The supplied receipt may be blank; the checks will put other images at `/app/test_receipt.png`,
  and may swap the Rust binary, so that binary must be run anew for each request. Crates that cannot be fetched
  may be dropped.
remove_tests:
- test_http_endpoint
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

  import time
  import requests

  _IMAGE, _TOOL = "/app/test_receipt.png", "/app/rust_src/target/debug/rust_ocr"

  def _stdout(*cmd):
      env = dict(os.environ, LD_LIBRARY_PATH="/app/c_src", OMP_THREAD_LIMIT="1")
      return subprocess.run(cmd, env=env, capture_output=True, text=True, timeout=60, check=True).stdout

  def _draw(path):
      """Draw a random receipt that tesseract reads correctly, and return its words."""
      for _ in range(10):
          text = f"TOTAL {random.randint(100000, 999999)}"
          _stdout("convert", "-size", "600x100", "xc:white", "-font", "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                  "-pointsize", "36", "-annotate", "+20+60", text, path)
          if _stdout("tesseract", path, "stdout").split() == text.split():
              os.chmod(path, 0o644)
              return text.split()
      raise RuntimeError("No legible receipt could be drawn.")

  def test_library_and_rust_tool(tmp_path):
      image = str(tmp_path / "r.png")
      want = _draw(image)
      code = "import ctypes, sys; f = ctypes.CDLL('/app/c_src/libocr.so').extract_text; f.restype = ctypes.c_char_p; print(f(sys.argv[1].encode()).decode())"
      assert _stdout("python3", "-c", code, image).split() == want
      binary = open(_TOOL, "rb").read()
      assert binary.startswith(b"\x7fELF") and b"extract_text" in binary and b"rustc" in binary
      assert _stdout(_TOOL, image).split() == want

  def test_proxy_serves_a_fresh_receipt():
      with _set_aside(_IMAGE):
          want = _draw(_IMAGE)
          r = requests.get("http://127.0.0.1:8080/", timeout=60)
          assert r.status_code == 200 and r.text.split() == want
          assert "nginx" in r.headers.get("Server", "")

  def test_server_runs_the_rust_tool():
      word = os.urandom(8).hex()
      with _set_aside(_TOOL):
          with open(_TOOL, "w") as f:
              f.write(f"#!/bin/sh\necho {word}\n")
          os.chmod(_TOOL, 0o755)
          time.sleep(0.5)
          r = requests.get("http://127.0.0.1:8081/any/path", timeout=60)
          assert r.status_code == 200 and r.text.strip() == word
