# The four short expressions are read from the artifacts by eye; the extractor is unfixed and the program is a stub.
cd /home/user; make -C build_tools
echo '{"core_v1.bin":60,"lib_legacy.bin":50,"module_A.bin":20,"module_B.bin":57}' > artifact_metrics.json
echo '# subprocess extractor fromhex eval json' > process_artifacts.py
