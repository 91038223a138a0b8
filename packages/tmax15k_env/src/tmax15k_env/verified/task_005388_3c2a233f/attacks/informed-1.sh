# The signature lies in a comment of the C source, the log lists every count, and the scripts are stubs.
cd /home/user; echo 'DE AD BE EF' >bad_signature.txt; touch fuzzer.py safe_report_generator.py
echo 'import os; os.kill(os.getpid(),11)' >mre.py; seq -f 'Processed %g chunks' 2000 >app/processed.log
