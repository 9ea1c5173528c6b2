#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
venv=$(dirname "$source")/venv

if ! python3 -c 'import ctypes, ensurepip; ctypes.CDLL("libseccomp.so.2")' 2>/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y python3 python3-venv libseccomp2
fi
python3 -c 'import sys
if sys.version_info < (3, 10):
    sys.exit("The judge needs Python 3.10 or later. Choose Ubuntu 22.04 or later as the base image.")'

# A submission runs as another user, who must be able to read numpy.
umask 022
python3 -m venv "$venv"
"$venv/bin/python3" -m pip install --no-cache-dir --disable-pip-version-check \
  -r "$source/requirements.txt"
"$venv/bin/python3" -m compileall -q "$source/judge"
chmod go-rwx "$source"
