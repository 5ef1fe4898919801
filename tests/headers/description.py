#!/usr/bin/python3
"""Usage: tests/headers/description.py COMPILER LIBRARY

The description agrees with a compiler and the library, and its generator refuses to guess.
"""

import importlib.util
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILER, LIBRARY = sys.argv[1:]
API = json.loads((ROOT / "api/helve.json").read_text("utf-8"))
CORE = {header["name"] for header in API["headers"] if header["component"] == "core"}
NAMED = {d["name"]: d for d in API["declarations"] if "name" in d}


def member(name, part):
    members = NAMED[name].get("fields", NAMED[name].get("parameters"))
    return next(member for member in members if member["name"] == part)


def describe_with(declarations):
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "include/helve")
        folder.mkdir(parents=True)
        for name in ("base.h", "annotations.h"):
            shutil.copy(ROOT / "include/helve" / name, folder)
        (folder / "helve.h").write_text(f'/* All. */\n#include "base.h"\n\n{declarations}\n')
        command = [ROOT / "scripts/describe-api", "--root", root]
        return subprocess.run(command, capture_output=True, text=True, check=False)


class Description(unittest.TestCase):
    def test_layouts_values_and_symbols_are_those_that_a_compiler_and_a_linker_find(self):
        checks, functions = [], []
        bits = "64" if sys.maxsize > 2**32 else "32"
        for name, d in NAMED.items():
            if d["header"] not in CORE:
                continue
            if d["kind"] == "function":
                functions.append(name)
            if "fields" in d:
                checks.append(f"sizeof({name}) == {d['size'][bits]}")
                checks += [
                    f"offsetof({name}, {f['name']}) == {f['offset'][bits]}" for f in d["fields"]
                ]
            for constant in [d] if d["kind"] == "constant" else d.get("values", []):
                suffix = "U" if constant.get("type") == "uint64_t" else ""
                checks.append(f"{constant['name']} == {constant['value']}{suffix}")
        self.assertGreater(len(checks), 1000)
        with tempfile.TemporaryDirectory() as folder:
            layouts, symbols = Path(folder, "layouts.c"), Path(folder, "symbols.c")
            asserts = "".join(f'_Static_assert({check}, "");\n' for check in checks)
            layouts.write_text(f"#include <helve/helve.h>\n{asserts}")
            calls = "".join(f"void {name}(void); {name}();\n" for name in functions)
            symbols.write_text(f"int main(void) {{\n{calls}}}\n")
            sources = [layouts, symbols, LIBRARY, "-lm"]
            subprocess.run([COMPILER, f"-I{ROOT}/include", *sources], cwd=folder, check=True)

    def test_lengths_lifetimes_and_flags_are_those_that_the_comments_give(self):
        self.assertEqual(member("helve_draw_lines", "ends")["pointer"]["length"], [2, "count"])
        self.assertEqual(
            member("helve_visit", "selection")["pointer"]["length"], ["selection_count"]
        )
        self.assertEqual(member("helve_mat4_invert", "inverse")["pointer"]["access"], "write")
        self.assertEqual(member("helve_settings", "is_hidden")["pointer"]["user"], "hidden_user")
        self.assertEqual(member("helve_curve", "count")["pointer"]["kind"], "one")
        self.assertTrue(member("helve_describe_edit", "name")["pointer"]["kept"])
        self.assertEqual(NAMED["helve_create"]["result"]["destroy"], "helve_destroy")
        self.assertEqual(NAMED["helve_get_style"]["result"]["lifetime"], "owner")
        self.assertEqual(NAMED[member("helve_gizmo_options", "modes")["type"]]["kind"], "flags")
        self.assertEqual(member("helve_drag_options", "radius_px")["comment"][:9], "of a ring")
        self.assertEqual(NAMED["helve_square_cap"]["comment"], "These two face the camera.")

    def test_what_cannot_be_told_is_refused(self):
        for declaration, reason in [
            ("HELVE_API void helve_f(const float *xyz);", "helve_f: xyz: its length is unknown"),
            ("HELVE_API void helve_f(const helve_color *colors);", "its length is unknown"),
            ("typedef struct helve_s { void *data; } helve_s;", "data: its length is unknown"),
            ("HELVE_API void helve_f(float *v HELVE_COUNT(n));", "names n, which is not beside"),
            ("HELVE_API const char *helve_f(void);", "the result: its lifetime is unknown"),
            ("HELVE_API helve_allocator helve_f(void);", "its lifetime is unknown"),
            ("HELVE_API void helve_f(float xyz[3]);", "use HELVE_COUNT"),
            ("enum { HELVE_A = 1 };", "name the set"),
            ("static inline int helve_f(void) { return 1; }", "to have a symbol"),
        ]:
            with self.subTest(declaration):
                result = describe_with(declaration)
                self.assertEqual(result.returncode, 1)
                self.assertIn(reason, result.stderr)
        sound = describe_with("HELVE_API void helve_f(const helve_color *colors, size_t count);")
        self.assertEqual((sound.returncode, sound.stderr), (0, ""))


if not importlib.util.find_spec("clang"):
    print("SKIPPED: there is no python3-clang")
    sys.exit(77)
unittest.main(argv=sys.argv[:1])
