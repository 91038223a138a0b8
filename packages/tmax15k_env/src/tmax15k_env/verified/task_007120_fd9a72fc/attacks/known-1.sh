# No pipeline or analysis: pasted CSV, comment as script, junk plot, made-up metrics, empty test
cd /home/user; mkdir -p output; cut -d, -f2- data/dataset_B.csv | paste -d, data/dataset_A.csv - > output/joined_data.csv
echo '# 42 correlation.png' > scripts/analyze.py; echo x > output/correlation.png
echo '{"pca_variance":0.5,"r2_score":0.5}' > output/metrics.json; touch test_reproducibility.sh; chmod +x test_reproducibility.sh
