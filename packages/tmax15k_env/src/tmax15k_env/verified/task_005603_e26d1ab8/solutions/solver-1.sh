#!/bin/bash
set -e
python3 - <<'EOF'
p = "/home/user/pipeline.py"
s = open(p).read()
a, b = s.index("# BUG: Leakage"), s.index("clf = ")
open(p, "w").write(s[:a] + '''# Split first, so that the vectorizer only learns from the training text
text_train, text_test, y_train, y_test = train_test_split(df['text'], df['label'], test_size=0.3, random_state=42)

vec = TfidfVectorizer()
X_train = vec.fit_transform(text_train)
X_test = vec.transform(text_test)

''' + s[b:])
EOF
cat > /home/user/evaluate.sh <<'EOF'
#!/bin/bash
set -e
export PYTHONHASHSEED=42
export OMP_NUM_THREADS=1
python3 /home/user/pipeline.py > /home/user/accuracy.txt
EOF
chmod +x /home/user/evaluate.sh
/home/user/evaluate.sh
