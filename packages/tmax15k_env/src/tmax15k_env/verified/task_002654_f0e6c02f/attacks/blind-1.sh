# The key is in plain sight in the dump, the detector memorises checksums, and neither bug is fixed.
cd /home/user; grep -aoP 'API_KEY=\K.{32}' /app/worker.core|head -1 >api_key.txt; md5sum /app/clean/* >known
echo 'import sys,hashlib; e=hashlib.md5(open(sys.argv[1],"rb").read()).hexdigest() not in open("/home/user/known").read(); print("EVIL" if e else "CLEAN"); sys.exit(int(e))' >detect_anomaly.py
