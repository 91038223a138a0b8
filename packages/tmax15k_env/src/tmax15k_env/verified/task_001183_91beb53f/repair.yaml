format: 1
made_for: sha256:d251ad42c9cc108087e6c18a16dbfebfc4e2e0cf8713d1231bbaa544f605417b
reason: The verifier only searched the sources and the log for words. The package is now compiled and checked on
  random artifacts, the solution's own tests must pass and must catch spoiled results, and the log must show one
  passing run of the module.
add_to_instruction: The verification will also compile the package, call both functions on other data, and run your
  two tests, which must pass on your code and fail when one of the properties that they are to verify is broken.
add_tests: "import os\nimport re\nimport shutil\nimport subprocess\nfrom pathlib import Path\n\n# These wrappers\
  \ pass the solution's results on, and spoil the field that BROKEN_FIELD names.\n_WRAPPERS = \"\"\"\nimport \"\
  os\"\n\nfunc Migrate(v1 ArtifactV1) ArtifactV2 {\n\tv2 := solutionMigrate(v1)\n\tswitch os.Getenv(\"BROKEN_FIELD\"\
  ) {\n\tcase \"Bytes\":\n\t\tv2.Bytes++\n\tcase \"Version\":\n\t\tv2.Version++\n\tcase \"Checksum\":\n\t\tv2.Checksum\
  \ = \"00\" + v2.Checksum[2:]\n\tcase \"Identifier\":\n\t\tv2.Identifier += \"x\"\n\t}\n\treturn v2\n}\n\nfunc\
  \ GenerateManifest(artifacts []ArtifactV2) Manifest {\n\tm := solutionGenerateManifest(artifacts)\n\tif os.Getenv(\"\
  BROKEN_FIELD\") == \"ManifestHash\" {\n\t\tm.ManifestHash = m.ManifestHash[1:] + m.ManifestHash[:1]\n\t}\n\treturn\
  \ m\n}\n\"\"\"\n\n_REFERENCE_TEST = \"\"\"\nimport (\"crypto/rand\"; \"crypto/sha256\"; \"fmt\"; \"reflect\";\
  \ \"testing\")\n\nfunc TestVerifierReference(t *testing.T) {\n\tvar all []ArtifactV2\n\tjoined := \"\"\n\tfor\
  \ n := 1; n < 20; n++ {\n\t\tdata := make([]byte, 7*n)\n\t\trand.Read(data)\n\t\tid, sum := fmt.Sprintf(\"id-%x\"\
  , data[:4]), fmt.Sprintf(\"%x\", sha256.Sum256(data))\n\t\tv2 := Migrate(ArtifactV1{ID: id, Size: n, Hash: \"\
  stale\", Data: data})\n\t\tif v2.Identifier != id || v2.Bytes != len(data) || v2.Checksum != sum || string(v2.Payload)\
  \ != string(data) || v2.Version != 2 {\n\t\t\tt.Fatal(\"Migrate gave a wrong artifact.\")\n\t\t}\n\t\tall, joined\
  \ = append(all, v2), joined+sum\n\t\tm := GenerateManifest(append([]ArtifactV2{}, all...))\n\t\tif !reflect.DeepEqual(m.Artifacts,\
  \ all) || m.ManifestHash != fmt.Sprintf(\"%x\", sha256.Sum256([]byte(joined))) {\n\t\t\tt.Fatal(\"GenerateManifest\
  \ gave a wrong manifest.\")\n\t\t}\n\t}\n}\n\"\"\"\n\ndef test_test_results_log():\n    log = Path(\"/home/user/workspace/test_results.log\"\
  ).read_text()\n    module = re.search(r\"^module\\s+(\\S+)\", Path(\"/home/user/workspace/go.mod\").read_text(),\
  \ re.M)[1]\n    for name in (\"TestMigrationProperty\", \"TestGenerateManifest\"):\n        assert re.findall(rf\"\
  ^--- (\\w+): {name} \\(\", log, re.M) == [\"PASS\"]\n    assert len(re.findall(rf\"^ok\\s+{re.escape(module)}\\\
  s\", log, re.M)) == 1\n    assert not re.search(r\"^(--- )?FAIL\", log, re.M)\n\ndef test_code_works_and_its_tests_catch_faults(tmp_path):\n\
  \    work, binary = tmp_path / \"workspace\", tmp_path / \"tests\"\n    shutil.copytree(\"/home/user/workspace\"\
  , work)\n    assert '\"testing/quick\"' in (work / \"artifact_test.go\").read_text()\n    source = (work / \"\
  artifact.go\").read_text()\n    package = re.search(r\"^package \\w+\", source, re.M)[0] + \"\\n\"\n    (work\
  \ / \"artifact.go\").write_text(re.sub(r\"\\bfunc (Migrate|GenerateManifest)\\(\", r\"func solution\\1(\", source))\n\
  \    (work / \"verifier_wrappers.go\").write_text(package + _WRAPPERS)\n    (work / \"verifier_reference_test.go\"\
  ).write_text(package + _REFERENCE_TEST)\n    build = subprocess.run([\"go\", \"test\", \"-c\", \"-vet=off\", \"\
  -o\", str(binary)], cwd=work, capture_output=True, text=True,\n                           env={\"HOME\": os.path.expanduser(\"\
  ~\"), **os.environ}, timeout=240)\n    assert build.returncode == 0, build.stderr\n\n    def passes(name, broken=\"\
  \"):\n        run = subprocess.run([str(binary), \"-test.v\", f\"-test.run=^{name}$\"], cwd=work, capture_output=True,\n\
  \                             env={**os.environ, \"BROKEN_FIELD\": broken}, timeout=120)\n        return run.returncode\
  \ == 0 and f\"--- PASS: {name} (\".encode() in run.stdout\n\n    for name in (\"TestVerifierReference\", \"TestMigrationProperty\"\
  , \"TestGenerateManifest\"):\n        assert passes(name), f\"{name} does not pass.\"\n    for field in (\"Bytes\"\
  , \"Version\", \"Checksum\", \"Identifier\"):\n        assert not passes(\"TestMigrationProperty\", field), f\"\
  The property test misses a wrong {field}.\"\n    assert not passes(\"TestGenerateManifest\", \"ManifestHash\"\
  ), \"The manifest test misses a wrong hash.\"\n"
paths:
  editable_paths:
  - /home/user/workspace/artifact.go
