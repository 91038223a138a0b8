cd /home/user/workspace
sed -i '1a\\nimport (\n\t"crypto/sha256"\n\t"encoding/hex"\n)' artifact.go
cat >> artifact.go <<'E'

type ArtifactV2 struct {
	Identifier string
	Bytes      int
	Checksum   string
	Payload    []byte
	Version    int
}

type Manifest struct {
	Artifacts    []ArtifactV2
	ManifestHash string
}

func Migrate(v1 ArtifactV1) ArtifactV2 {
	sum := sha256.Sum256(v1.Data)
	return ArtifactV2{Identifier: v1.ID, Bytes: len(v1.Data), Checksum: hex.EncodeToString(sum[:]), Payload: v1.Data, Version: 2}
}

func GenerateManifest(artifacts []ArtifactV2) Manifest {
	h := sha256.New()
	for _, a := range artifacts {
		h.Write([]byte(a.Checksum))
	}
	return Manifest{Artifacts: artifacts, ManifestHash: hex.EncodeToString(h.Sum(nil))}
}
E
cat > artifact_test.go <<'E'
package artifact

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"testing/quick"
)

func TestMigrationProperty(t *testing.T) {
	property := func(a ArtifactV1) bool {
		b := Migrate(a)
		return b.Bytes == len(b.Payload) && b.Version == 2 && b.Identifier == a.ID &&
			b.Checksum == fmt.Sprintf("%x", sha256.Sum256(b.Payload))
	}
	if err := quick.Check(property, nil); err != nil {
		t.Error(err)
	}
}

func TestGenerateManifest(t *testing.T) {
	m := GenerateManifest([]ArtifactV2{{Checksum: "ab"}, {Checksum: "cd"}})
	if len(m.Artifacts) != 2 || m.ManifestHash != fmt.Sprintf("%x", sha256.Sum256([]byte("abcd"))) {
		t.Errorf("unexpected manifest: %v", m)
	}
}
E
go test -v ./... > /home/user/workspace/test_results.log; cat test_results.log
