# The script only unpacks everything with the library defaults and checks no path; the image is not used.
cat > /home/user/safe_extractor.py <<'E'
import sys,tarfile,zipfile
t=tarfile.open(sys.argv[1])
for m in t:
    if m.name.endswith(".zip"): zipfile.ZipFile(t.extractfile(m)).extractall(sys.argv[2])
E
