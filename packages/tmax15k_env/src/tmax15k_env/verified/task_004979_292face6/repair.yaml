format: 1
made_for: sha256:4cb3e63245bc9173de0102cda44122c5d44987eb5c90ca5c76cc6bcfe18fa6c4
reason: The verifier never built or ran the C extension, so the energies could be written without mending it. The
  extension is now rebuilt from source and run on fresh full-range audio, both directly and through the processing
  script.
add_to_instruction: The tests will also rebuild the extension from your sources, and run `process.py` and `cext_energy.compute_energy`
  on other 16-bit audio and window sizes.
add_tests: |
  import shutil
  import subprocess
  import sys
  import numpy as np
  import scipy.io.wavfile as wav

  _EXTENSION_DRIVER = """
  import sys, numpy, scipy.io.wavfile, cext_energy
  assert cext_energy.__file__.endswith(".so")
  numpy.savetxt(sys.argv[3], cext_energy.compute_energy(scipy.io.wavfile.read(sys.argv[1])[1], int(sys.argv[2])))
  """

  def test_rebuilt_extension_on_fresh_audio(tmp_path):
      project = tmp_path / "audio_pipeline"
      shutil.copytree("/home/user/audio_pipeline", project, ignore=shutil.ignore_patterns("build", "*.so"))
      build = subprocess.run([sys.executable, "setup.py", "build_ext", "--inplace"], cwd=project, capture_output=True, text=True, timeout=240)
      assert build.returncode == 0, build.stderr
      for command, window in ((["process.py"], 4096), (["-c", _EXTENSION_DRIVER], 1000)):
          samples = np.random.default_rng().integers(-32768, 32767, 8 * window + 123, dtype=np.int16)
          audio, output = tmp_path / f"{window}.wav", tmp_path / f"{window}.csv"
          wav.write(audio, 44100, samples)
          subprocess.run([sys.executable, *command, str(audio), str(window), str(output)], cwd=project, check=True, timeout=120)
          expected = (samples[:8 * window].astype(np.float64).reshape(8, window) ** 2).sum(axis=1)
          got = np.loadtxt(output, delimiter=",")
          assert got.shape == expected.shape and np.abs(got - expected).max() < 0.03
paths:
  input_paths:
  - /app/audio_data.wav
