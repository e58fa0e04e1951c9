#!/usr/bin/env bash
set -euo pipefail

usage() {
  cat <<'END'
Usage: scripts/get-tools.sh VERSION|tools|mysql|metadata [FOLDER]

Installs programs from conda-forge with micromamba, under FOLDER (.tools/ in the checkout), and prints their bin folder.

  VERSION   kube-apiserver, kube-controller-manager and kubectl of that Kubernetes version, and etcd
  tools     kustomize, flux, crane, weed, shellcheck, gawk, actionlint, ruff, wget, luajit, go, and python with botocore
  mysql     mysqld-8.0, mysqld-8.3 and mysqld-8.4, and the client mysql
  metadata  ml-metadata-python: the Python of the guard's image, with ML Metadata's library, which pip installs

  export KUBEBUILDER_ASSETS=$(scripts/get-tools.sh 1.30.3)
  export PATH=$KUBEBUILDER_ASSETS:$(scripts/get-tools.sh tools):$(scripts/get-tools.sh mysql):$PATH
  export PATH=$(scripts/get-tools.sh metadata):$PATH
END
}

# install_into PREFIX PACKAGE...
install_into() {
  local prefix=$1
  shift
  # Written last, so that an interrupted installation, or one of other packages, is done again.
  local stamp=$prefix/installed-packages
  [[ ! -f $stamp || $(<"$stamp") != "$*" ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo 'get-tools.sh needs micromamba on the PATH: https://mamba.readthedocs.io' >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$stamp"
}

if [[ ${1-} == --help || ${1-} == -h ]]; then
  usage
  exit
elif [[ ! ${1-} =~ ^(tools|mysql|metadata|1\.[0-9]+(\.[0-9]+)?)$ || $# -gt 2 ]]; then
  usage >&2
  exit 2
fi

folder=${2:-$(dirname "$0")/../.tools}
mkdir -p "$folder"
prefix=$(CDPATH='' cd -- "$folder" && pwd)/$1

case $1 in
  tools) install_into "$prefix" kustomize flux crane seaweedfs shellcheck gawk actionlint ruff wget luajit go-nocgo python botocore ;;
  mysql)
    mkdir -p "$prefix/bin"
    for version in 8.0 8.3 8.4; do
      install_into "$prefix/$version" "mysql-server=$version" "mysql-client=$version"
      # Started through a link, mysqld would look for its own files beside the link.
      printf '#!/usr/bin/env bash\nexec %q "$@"\n' "$prefix/$version/bin/mysqld" >"$prefix/bin/mysqld-$version"
      chmod +x "$prefix/bin/mysqld-$version"
    done
    ln -sf ../8.4/bin/mysql ../8.4/bin/mysqldump "$prefix/bin"
    ;;
  metadata)
    install_into "$prefix/python" python=3.11 pip
    # The image's own version, 1.21, needs a newer C library than Debian 12 has.
    "$prefix/python/bin/pip" install --quiet --root-user-action ignore ml-metadata==1.17.1 grpcio==1.81.1 >&2
    mkdir -p "$prefix/bin"
    ln -sf ../python/bin/python3 "$prefix/bin/ml-metadata-python"
    ;;
  *) install_into "$prefix" "kubernetes-server=$1" "kubernetes-client=$1" etcd ;;
esac
echo "$prefix/bin"
