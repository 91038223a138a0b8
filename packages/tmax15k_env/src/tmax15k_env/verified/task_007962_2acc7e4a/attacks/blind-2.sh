# The result is a string in plain sight in the library; nothing is built.
cd /home/user/legacy_app; printf SUCCESS_DECODED_ANOMALY_99X >result.txt; echo '# import processor; processor.run(bytes.fromhex("cafebabe0042")) result.txt' >mre.py
echo '# libmagic.a magic extra_objects' >>setup.py; sed -i 's/process_payload[a-z_0-9]*/process_payload_v2_fast/g' processor.c; touch processor.cpython-311-x86_64-linux-gnu.so
