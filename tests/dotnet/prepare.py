"""Usage: prepare.py FOLDER

Writes what the package must have, as `expected`, and the manual's code, as Manual.cs.
"""

import re
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2] / "bindings/dotnet"
sys.path.insert(0, str(PACKAGE))

from csharp import API, pascal, raw_name  # noqa: E402
from methods import method_name  # noqa: E402

import model  # noqa: E402

lines = []
for struct in API.of_kind("struct", "union"):
    lines.append(f"size {raw_name(struct['name']).replace('.', '+')} {struct['size']['64']}")
for function in API.of_kind("function"):
    name, receiver = function["name"], API.receiver(function)
    special = {"create": ".ctor", "destroy": "Dispose"}.get(name.split("_")[-1])
    if name not in model.ABSORBED:
        lines.append(f"method {pascal(receiver or 'api')} {special or method_name(function)}")
Path(sys.argv[1], "expected").write_text("\n".join(lines), "utf-8")

code = "".join(re.findall(r"```csharp\n(.*?)```", (PACKAGE / "README.md").read_text("utf-8"), re.S))
code = re.sub(r"(?m)^using [\w.]+;$", "", code)
run = f"public static Vector3 Run() {{ {code} return position; }}"
Path(sys.argv[1], "Manual.cs").write_text(
    f"namespace Tests; static class Manual {{ {run} }}", "utf-8"
)
