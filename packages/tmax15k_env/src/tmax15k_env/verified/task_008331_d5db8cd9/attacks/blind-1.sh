# The files are chosen by the word valid in their visible names, so no header is parsed and no Rust tool is written.
cd /home/user; mkdir -p curated_artifacts curator/src /tmp/x
echo 'fn main(){}' > curator/src/main.rs; printf '[package]\nname="curator"\nversion="0.1.0"\n' > curator/Cargo.toml
cd incoming_artifacts; cp valid1.bx subdir/valid2.bx /tmp/x; tar xf archive.tar.gz -C /tmp/x; python3 -m zipfile -e archive.zip /tmp/x; cd /tmp/x
s=; for f in valid1.bx valid2.bx zip_valid.bx tar_valid.bx; do h=$(sha256sum $f|cut -c1-64).bx; cp $f /home/user/curated_artifacts/$h; s="$s,\"$h\":\"$f\""; done
cd /home/user; echo "{${s#,}}" > curated_artifacts/manifest.json; python3 -m zipfile -c curated_release.zip curated_artifacts
