#!/usr/bin/env bash
# What the tests of the Python package share. Debian's Python has NumPy, ModernGL and pytest.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/../package/common.sh"
unset PYTHONPATH
export PYTHONDONTWRITEBYTECODE=1 PIP_NO_INDEX=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

copy_sources source
/usr/bin/python3 -m venv --system-site-packages --without-pip venv
PATH=$work/venv/bin:$PATH
