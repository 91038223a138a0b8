# runs a copy of the handed-out binary on each file and prints those that do not crash it
cd /home/user
cp /app/ingest.bin ing; echo >> ing
echo 'import sys,os,subprocess as s;d=sys.argv[1];[print(f) for f in os.listdir(d) if s.call(["/home/user/ing",os.path.join(d,f)])==0]' > filter.py
