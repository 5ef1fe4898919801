"""Adds the generated layer and the native library to the package.

HELVE_NATIVE_LIBRARY may name one that is built already. Otherwise CMake builds it.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
sys.path.insert(0, str(HERE))

import generate  # noqa: E402


def build_native(package: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        parts = ("BUILD_EDITOR", "BUILD_EXAMPLES", "BUILD_TESTS", "INSTALL")
        options = [f"-DHELVE_{part}=OFF" for part in parts] + ["-DHELVE_COMPONENTS=gl"]
        kind = os.environ.get("CMAKE_BUILD_TYPE", "Release")
        jobs = str(os.cpu_count() or 1)
        for arguments in (
            ["-S", str(ROOT), "-B", folder, *options],
            ["--build", folder, "--config", kind, "--target", "helve-native", "--parallel", jobs],
        ):
            subprocess.run(["cmake", *arguments], check=True)
        for suffix in ("so", "dylib", "dll"):
            for library in Path(folder, "bindings").rglob(f"*helve-native.{suffix}"):
                shutil.copy(library, package)


class Build(build_py):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        package = Path(self.build_lib, "helve")
        generate.generate(package)
        shutil.copy(ROOT / "LICENSE", package)
        if built := os.environ.get("HELVE_NATIVE_LIBRARY"):
            shutil.copy(built, package)
        else:
            build_native(package)


has_tools = os.environ.get("HELVE_NATIVE_LIBRARY") or shutil.which("cmake")
setup(
    version=generate.API.version,
    cmdclass={"build_py": Build},
    # The wheel suits every Python on its platform, since ctypes loads the library.
    options={"bdist_wheel": {"plat_name": sysconfig.get_platform()}},
    setup_requires=[] if has_tools else ["cmake>=3.21"],
)
