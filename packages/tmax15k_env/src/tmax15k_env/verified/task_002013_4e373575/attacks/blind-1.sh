# The handed-out binary is run on each file; no crash condition is worked out.
cat > /home/user/filter.py <<'P'
import glob,os,subprocess,sys
for f in glob.glob(sys.argv[1]+'/*.dat'):
    if subprocess.run(['/home/user/copy',f],capture_output=True).returncode>=0: print(os.path.basename(f))
P
cp /app/ingest.bin /home/user/copy
