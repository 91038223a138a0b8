format: 1
made_for: sha256:08878dfedbab5ae48db1187993b44a64154beff7069ec1dfaabe9867a0ab24e4
reason: The expect script, the pipeline and the restart loop were never run. The new tests run each with programs
  of their own that have random output and exit codes, and they compile the daemon from its source.
add_to_instruction: The checks will also run `test.exp` and `supervisor.sh` on other executables, and will run `pipeline.sh`
  again from the project directory with other versions of `src/daemon.cpp`, one of which fails the staging test.
add_tests: |
  import pathlib, random, shutil, subprocess, uuid
  _HOME = pathlib.Path('/home/user/provision_project')
  def _call(args, text=''):
      return subprocess.run([str(a) for a in args], cwd=_HOME, input=text, capture_output=True, text=True, timeout=90)
  def _script(path, body):
      path.write_text('#!/bin/bash\n' + body + '\n')
      path.chmod(0o755)
      return path
  def test_daemon_source(tmp_path):
      assert (_HOME / 'production/daemon').read_bytes()[:4] == b'\x7fELF'
      assert _call(['g++', 'src/daemon.cpp', '-o', tmp_path / 'd']).returncode == 0
      for exe in (tmp_path / 'd', _HOME / 'production/daemon'):
          for key, code in (('PROV-SEC-99', 0), ('PROV-SEC-990', 1), (uuid.uuid4().hex, 1)):
              r = _call([exe], key + '\n')
              assert r.returncode == code
              assert r.stdout.split() == ('Enter deployment key: ' + ('AUTH FAIL' if code else 'INIT OK')).split()
  def test_supervisor_restarts_until_success(tmp_path):
      for failures in (0, random.randint(2, 4)):
          log = tmp_path / uuid.uuid4().hex
          token = uuid.uuid4().hex
          exe = _script(tmp_path / 'child', f'echo run >>{log}; echo {token}; [ $(wc -l <{log}) -gt {failures} ] || exit {random.randint(1, 9)}')
          r = _call(['bash', 'supervisor.sh', exe])
          assert len(log.read_text().split()) == failures + 1
          assert [w for w in r.stdout.split() if w in (token, 'RESTARTING', 'STOPPING')] == [token, 'RESTARTING'] * failures + [token, 'STOPPING']
  def test_expect_script(tmp_path):
      for code in (0, random.randint(2, 99)):
          log = tmp_path / uuid.uuid4().hex
          exe = _script(tmp_path / 'child', f'trap "" HUP; printf "Enter deployment key: "; read k; echo "$k" >{log}; echo INIT OK; exit {code}')
          assert _call(['expect', 'test.exp', exe]).returncode == code
          assert log.read_text().strip() == 'PROV-SEC-99'
  def test_pipeline_gates_the_rollout(tmp_path):
      shutil.copytree(_HOME, tmp_path / 'saved')
      prod, status = _HOME / 'production/daemon', _HOME / 'deploy_status.log'
      try:
          for code in (3, 0):
              token = uuid.uuid4().hex
              (_HOME / 'src/daemon.cpp').write_text('#include <stdio.h>\nint main(){char k[99];puts("%s");printf("Enter deployment key: ");fflush(stdout);if(!fgets(k,99,stdin))return 1;puts("INIT OK");return %d;}\n' % (token, code))
              prod.unlink(missing_ok=True)
              status.unlink(missing_ok=True)
              _call(['bash', _HOME / 'pipeline.sh'])
              if code:
                  assert not prod.exists()
                  assert not status.exists() or status.read_text().strip() != 'SUCCESS'
              else:
                  for stage in ('build', 'staging', 'production'):
                      assert token.encode() in (_HOME / stage / 'daemon').read_bytes()
                  assert prod.stat().st_mode & 0o777 == 0o500
                  assert status.read_text().strip() == 'SUCCESS'
      finally:
          prod.unlink(missing_ok=True)
          shutil.copytree(tmp_path / 'saved', _HOME, dirs_exist_ok=True)
