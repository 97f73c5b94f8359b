#!/usr/bin/env bash
# Makes target/dist/whet-VERSION-linux-x64.tar.gz, and its checksum.
#
#   tools/release.sh [WHET [RID...]]
#
# WHET is the executable to pack, by default a new release build. Each RID is a target whose runtime goes with it; by
# default these are all that this machine can build for.
set -euo pipefail
whet=${1:+$(realpath -e "$1")}
cd "$(dirname "$0")/.."
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

if [[ -z $whet ]]; then
  cargo build --release --locked --target-dir target
  whet=$PWD/target/release/whet
fi
version=$("$whet" --version)
name=whet-${version#whet }-linux-x64
root=$stage/$name
manual=$root/share/doc/whet

install -D "$whet" "$root/bin/whet"
targets=("${@:2}")
((${#targets[@]})) || mapfile -t targets < <("$whet" doctor | tee /dev/stderr | awk '$2 ~ /^ready/ { print $1 }')
for target in "${targets[@]}"; do
  "$whet" prebuild --target "$target" -o "$root/lib/whet"
done

"$whet" completions bash | install -Dm644 /dev/stdin "$root/share/bash-completion/completions/whet"
"$whet" completions zsh | install -Dm644 /dev/stdin "$root/share/zsh/site-functions/_whet"
"$whet" completions fish | install -Dm644 /dev/stdin "$root/share/fish/vendor_completions.d/whet.fish"
mkdir -p "$manual/licences"
git ls-files -z ':(glob)*.md' 'LICENSE-*' docs examples | xargs -0 cp --parents -t "$manual"

# The licences of the crates that are compiled in, for every target.
cargo vendor --quiet --locked --versioned-dirs "$stage/vendor" >/dev/null
cargo tree --locked --package whet --target all --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
  sed '/^whet/d; s/ (\*)$//' | sort -u >"$manual/licences/crates.txt"
while read -r crate release _; do
  (cd "$stage/vendor" && find "$crate-${release#v}" -type f -iregex '.*/\(licen[cs]e\|copying\|notice\)[^/]*' \
    -exec cp --parents -t "$manual/licences" {} +)
done <"$manual/licences/crates.txt"

mkdir -p target/dist
tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner --mode=a+rX,go-w \
  --mtime="@$(git log -1 --format=%ct)" -czf "target/dist/$name.tar.gz" "$name"
(cd target/dist && sha256sum "$name.tar.gz" >"$name.tar.gz.sha256")
echo "target/dist/$name.tar.gz"
