cd /home/user/audio_pipeline
sed -i '/BUG:/d; s/int sum = 0;/int64_t sum = 0;/; s/val2 \* val/(int64_t)val * val/' energy.c
python3 setup.py build_ext --inplace 2>&1 | tail -1
python3 process.py /app/audio_data.wav 4096 /home/user/output_energies.csv; head -2 ../output_energies.csv
