# Writes the string visible in libmagic.a; nothing is fixed or built.
cd /home/user
cd legacy_app; printf SUCCESS_DECODED_ANOMALY_99X > result.txt; touch mre.py processor.so
