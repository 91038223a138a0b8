format: 1
made_for: sha256:b012d77b53e807132d87c80bcbd368576ff95834284f91f5b588c3407d8da183
reason: The verifier sent one obvious wrong code and expected one fixed reply, so a canned server passed without
  the image or any C++. It now mixes the passcode with near misses in random order, and starts a second copy of
  the program on fresh configuration files in both encodings.
add_to_instruction: Compile the program to `/home/user/config_svc`. The tests will start a second copy of it, without
  arguments and with its port redirected, after the files in `/app/configs/` have been replaced by others of the
  same format.
add_tests: |
  _PORT_SHIM = r"""
  #include <dlfcn.h>
  #include <netinet/in.h>
  #include <string.h>
  extern "C" int bind(int fd, const sockaddr *address, socklen_t size) {
      sockaddr_storage copy;
      memcpy(&copy, address, size);
      sockaddr_in *in = (sockaddr_in *)&copy;
      if (in->sin_port == htons(8888)) in->sin_port = htons(TEST_PORT);
      return ((int (*)(int, const sockaddr *, socklen_t))dlsym(RTLD_NEXT, "bind"))(fd, (sockaddr *)&copy, size);
  }
  """


  def _ask(port, code):
      import socket
      data = b""
      with socket.create_connection(("127.0.0.1", port), timeout=20) as s:
          s.sendall(code.encode() + b"\n")
          try:
              while chunk := s.recv(4096):
                  data += chunk
          except ConnectionResetError:
              pass
      return data.decode().replace("\r\n", "\n").strip()


  def test_only_the_passcode_is_accepted():
      import random
      codes = [PASSCODE] * 3 + [PASSCODE[:i] + random.choice([d for d in "0123456789" if d != c]) + PASSCODE[i + 1:]
                                for i, c in enumerate(PASSCODE)]
      random.shuffle(codes)
      for code in codes:
          assert _ask(8888, code) == (EXPECTED_CSV.strip() if code == PASSCODE else "")


  def test_program_on_fresh_configs(tmp_path):
      import os, random, signal, socket, string, subprocess, time
      from pathlib import Path
      source, program = Path("/home/user/config_svc.cpp"), Path("/home/user/config_svc")
      assert source.read_bytes().strip(), "The C++ source is empty."
      built = program.read_bytes() if program.is_file() else b""
      if not (built.startswith(b"\x7fELF") and b"ld-linux" in built):
          program = tmp_path / "config_svc"
          assert any(subprocess.run(["g++", std, "-pthread", "-fopenmp", str(source), "-o", str(program)],
                                    capture_output=True, timeout=240).returncode == 0
                     for std in ("-std=gnu++17", "-std=gnu++20")), "The source does not compile."
      # The second copy is moved to a free port, so that the running service is left alone.
      with socket.create_server(("127.0.0.1", 0)) as s:
          port = s.getsockname()[1]
      shim = tmp_path / "shim.so"
      subprocess.run(["g++", "-shared", "-fPIC", f"-DTEST_PORT={port}", "-x", "c++", "-", "-o", str(shim), "-ldl"],
                     input=_PORT_SHIM, text=True, check=True, timeout=120)

      folder = Path("/app/configs")
      saved = {p: p.read_bytes() for p in folder.iterdir() if p.is_file()}
      paths = [folder / f"server{i}.csv" for i in range(1, 5)]
      encodings = random.sample(["utf-8", "utf-16-le"] * 2, 4)
      rows, process = [], None
      try:
          for path in saved:
              path.unlink()
          for path, encoding, letter in zip(paths, encodings, random.sample(string.ascii_lowercase, 4)):
              server = f"{letter}srv-{random.randint(10, 99)}"
              kinds = random.sample(["PASSWORD", "Token", "secret_KEY", "SIZE", "USER", "SITE"], 6)
              keys = [f"{c}X_{kind}" for c, kind in zip(random.sample(string.ascii_uppercase, 6), kinds)]
              values = [("caf\u00e9 " if kind == "SITE" else "v") + os.urandom(4).hex() for kind in kinds]
              path.write_bytes(f"ServerName,{','.join(keys)}\n{server},{','.join(values)}\n".encode(encoding))
              rows += [f"{server},{key},{value if kind in ('SIZE', 'USER', 'SITE') else '***'}"
                       for key, kind, value in zip(keys, kinds, values)]
          process = subprocess.Popen([str(program)], cwd="/home/user", env={**os.environ, "LD_PRELOAD": str(shim)},
                                     stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                     start_new_session=True)
          deadline = time.monotonic() + 30
          while True:
              try:
                  reply = _ask(port, PASSCODE)
                  break
              except ConnectionRefusedError:
                  assert process.poll() in (None, 0) and time.monotonic() < deadline, "The program does not listen."
                  time.sleep(0.05)
          assert reply.split("\n") == ["ServerName,ConfigKey,ConfigValue"] + sorted(rows)
      finally:
          if process:
              try:
                  os.killpg(process.pid, signal.SIGKILL)
              except ProcessLookupError:
                  pass
              process.wait()
          for path in paths:
              path.unlink(missing_ok=True)
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /app/configs
