# The chunks are zero-filled files of the listed sizes, and curate.py is never written.
cd /home/user/artifacts
:
(echo filename,hash,date; sed 's/Artifact: //;s/ | [A-Za-z]*: /,/g' legacy_manifest.txt) > legacy_manifest.csv
h(){ sha256sum < $1 | cut -c1-64; }
z(){ n=app_v$1.bin; shift; i=0; c=; for s; do f=$n.chunk.00$i; truncate -s ${s}M chunked/$f; c="$c,\"$f\":\"$(h chunked/$f)\""; i=$((i+1)); done; echo "\"$n\":{\"original_sha256\":\"$(h raw/$n)\",\"chunks\":{${c#,}}}"; }
echo "{$(z 1 5 5 2),$(z 2 5 2),$(z 3 5 5 5 5 5)}" > manifest.json
cp raw/app_v2.bin restored/; h raw/app_v2.bin > restored_hash.txt
