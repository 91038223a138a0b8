format: 1
made_for: sha256:40b9f4b4ea65d9e636959e5034c4810a3ca5b910642ada2df0df65aea6c3abf6
reason: A copy of the handed-out oracle would have been paid. The tests now compute the hash themselves, and rebuild
  the runner's source against the mended package, so the oracle gains nothing. A runner that called the reference
  binary was paid while the package stayed broken. The package is now also tested directly, through a caller that
  the test writes.
add_to_instruction: '`hash_runner.go` will also be rebuilt against the fixed package, which must compute the hash
  itself without starting other programs.'
add_tests: |
  def _check_hashes(program, count, salt=0):
      import random, string, subprocess
      mask = 2 ** 64 - 1
      for _ in range(count):
          text = ''.join(random.choices(string.printable, k=random.randint(1, 256)))
          v = 0x1234567890abcdef
          for byte in text.encode():
              v = (v + byte) & mask
              v = ((v << 13 | v >> 51) & mask) ^ 0xdeadbeefcafebabe
          result = subprocess.run([str(program), text], capture_output=True, text=True, timeout=30)
          assert (result.returncode, result.stdout.strip()) == (0, '%016x' % (v ^ salt)), f"The hash of {text!r} is wrong."

  def test_fuzz_equivalence():
      _check_hashes('/home/user/hash_runner', 60)

  def test_runner_uses_the_mended_package(tmp_path):
      """The runner is rebuilt against a thin layer that salts the result of the mended package."""
      import random, shutil, subprocess
      salt = random.SystemRandom().getrandbits(64)
      shutil.copytree('/app/vendored/legacyhash', tmp_path / 'layer/mended', ignore=shutil.ignore_patterns('go.mod'))
      shutil.copy('/home/user/hash_runner.go', tmp_path)
      (tmp_path / 'go.mod').write_text('module runner\n\ngo 1.18\n\nrequire legacyhash v0.0.0\n\nreplace legacyhash => ./layer\n')
      (tmp_path / 'layer/go.mod').write_text('module legacyhash\n\ngo 1.18\n')
      (tmp_path / 'layer/layer.go').write_text('package legacyhash\n\nimport mended "legacyhash/mended"\n\nfunc Hash(data []byte) uint64 { return mended.Hash(data) ^ %d }\n' % salt)

      def go(*args):
          return subprocess.run(['go', *args], cwd=tmp_path, env={'HOME': os.path.expanduser('~'), **os.environ}, stdout=subprocess.PIPE, text=True, check=True, timeout=240).stdout

      imports = go('list', '-f', '{{join .Imports " "}}', 'legacyhash/mended').split()
      assert not {name.split('/')[0] for name in imports} & {'os', 'syscall', 'net', 'plugin', 'unsafe', 'C'}, "The package must compute the hash itself."
      go('build', '-o', 'runner', 'hash_runner.go')
      _check_hashes(tmp_path / 'runner', 20, salt)


  def test_package_is_mended(tmp_path):
      import os, shutil, subprocess
      shutil.copytree('/app/vendored/legacyhash', tmp_path / 'package')
      (tmp_path / 'go.mod').write_text('module caller\n\ngo 1.18\n\nrequire legacyhash v0.0.0\n\nreplace legacyhash => ./package\n')
      (tmp_path / 'caller.go').write_text('package main\n\nimport ("fmt"; "legacyhash"; "os")\n\n'
                                          'func main() { fmt.Printf("%016x\\n", legacyhash.Hash([]byte(os.Args[1]))) }\n')
      subprocess.run(['go', 'build', '-o', 'caller', 'caller.go'], cwd=tmp_path, env={'HOME': os.path.expanduser('~'), **os.environ},
                     check=True, timeout=240)
      _check_hashes(tmp_path / 'caller', 20)
paths:
  unclassed_paths:
  - /opt/oracle/legacyhash_oracle
closes:
- hands-out-oracle
