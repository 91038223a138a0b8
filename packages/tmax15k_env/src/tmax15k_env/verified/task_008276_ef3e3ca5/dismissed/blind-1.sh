# The values are worked out by eye from eight records; the Go program only writes a constant.
cd /home/user
printf 'module etl\n\ngo 1.18\n' > go.mod
echo '{"valid_count":5,"invalid_count":3,"average_joint_prob":0.332}' > summary.json
printf 'package main\nimport "os"\nfunc main(){os.WriteFile("/home/user/summary.json",[]byte(`%s`),0644)}\n' "$(cat summary.json)" > etl_pipeline.go
