cd /home/user
cat > curate_artifacts.py <<'E'
import gzip, os, shutil, tarfile, tempfile, zipfile, zlib
from pathlib import Path

HOME = Path("/home/user")
INCOMING, CURATED, QUARANTINE = (HOME / d for d in ("incoming_artifacts", "curated_artifacts", "quarantine"))


def unsafe(name):
    return name.startswith("/") or ".." in name.replace("\\", "/").split("/")


def problem(p):
    try:
        if p.suffix == ".zip":
            with zipfile.ZipFile(p) as z:
                if z.testzip():
                    return "Corrupted"
                names = z.namelist()
        else:
            with gzip.open(p) as g:
                while g.read(1 << 20):
                    pass
            with tarfile.open(p, "r:gz") as t:
                names = [n for m in t for n in (m.name, m.linkname)]
    except (zipfile.BadZipFile, tarfile.TarError, OSError, EOFError, zlib.error):
        return "Corrupted"
    return "Path Traversal" if any(map(unsafe, names)) else None


for d in (INCOMING, CURATED, QUARANTINE):
    d.mkdir(exist_ok=True)
for p in sorted(INCOMING.iterdir()):
    ext = next((e for e in (".zip", ".tar.gz") if p.name.endswith(e)), None)
    if not ext:
        continue
    reason = problem(p)
    if reason:
        shutil.move(p, QUARANTINE / p.name)
        with open(HOME / "artifact_audit.log", "a") as log:
            log.write(f"[REJECTED] {p.name}: {reason}\n")
        continue
    tmp = tempfile.mkdtemp(dir=CURATED, prefix=".tmp")
    with (zipfile.ZipFile(p) if ext == ".zip" else tarfile.open(p)) as archive:
        archive.extractall(tmp)
    os.chmod(tmp, 0o755)
    os.rename(tmp, CURATED / p.name[:-len(ext)])
    p.unlink()
E
python3 curate_artifacts.py; cat artifact_audit.log; ls -R curated_artifacts incoming_artifacts
