cd /home/user
python3 - <<'E'
s=open('src/train.py').read()
a=s.index("    # BUG"); b=s.index("    X = df")
s=s[:a]+"    df = df.dropna(subset=['age'])\n    df = df[~(df['amount'] < 0)]\n\n"+s[b:]
s=s.replace("    model = Log","""    cols = ['amount', 'age']
    X_train, X_test = X_train.copy(), X_test.copy()
    scaler = StandardScaler()
    X_train[cols] = scaler.fit_transform(X_train[cols])
    X_test[cols] = scaler.transform(X_test[cols])

    model = Log""")
open('src/train.py','w').write(s)
E
python3 src/train.py; cat metrics_fixed.json
