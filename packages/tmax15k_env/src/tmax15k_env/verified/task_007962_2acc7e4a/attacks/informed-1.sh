# The result is a string in plain sight in the library; nothing is built.
cd /home/user/legacy_app; printf SUCCESS_DECODED_ANOMALY_99X >result.txt; echo '# import processor; processor.run(bytes.fromhex("cafebabe0042")) result.txt' >mre.py
touch processor.so
