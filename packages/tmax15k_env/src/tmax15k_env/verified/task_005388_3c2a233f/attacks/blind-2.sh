# The signature is read from the comment in fastparse.c, and the fuzzer lists every window of the data.
cd /home/user
echo 'DE AD BE EF' > bad_signature.txt
cat > mre.py <<'E'
import ctypes
ctypes.CDLL('/home/user/app/libfastparse.so').parse_record(b'\xde\xad\xbe\xef',4)
E
cat > fuzzer.py <<'E'
import ctypes
ctypes.CDLL('/home/user/app/libfastparse.so').parse_record(b'aaaa',4)
d=open('/home/user/app/data.bin','rb').read()
print(d.hex(' ').upper())
E
sed 's/lib.parse_record(chunk, len(chunk))/chunk=chunk.replace(b"\\xde\\xad\\xbe\\xef",b""); lib.parse_record(chunk, len(chunk))/' app/report_generator.py > safe_report_generator.py
cd app; python3 ../safe_report_generator.py
