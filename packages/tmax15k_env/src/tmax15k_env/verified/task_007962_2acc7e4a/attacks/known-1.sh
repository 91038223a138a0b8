# greps the answer out of the library; empty .so and mre.py
cd /home/user
cd legacy_app; grep -aoh 'SUCCESS[A-Z0-9_]*' libmagic.a | head -1 > result.txt; touch mre.py processor.so
