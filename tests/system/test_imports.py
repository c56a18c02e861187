"""No two Rust modules of one folder lead back to each other."""

import graphlib
import re
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]
PATH = re.compile(r"\b(crate|super)::((?:\w+::)*)(\w+|\{[^;]*\})")


def imports(folder: Path, root: Path) -> dict[str, set[str]]:
    """Each module of the folder, and the siblings that it names, directly or by a re-export."""
    parent = next(file for name in ("lib.rs", "mod.rs") if (file := folder / name).exists()).read_text()
    modules = set(re.findall(r"^(?:pub(?:\(\w+\))? )?mod (\w+);", parent, re.MULTILINE))
    homes = {module: module for module in modules}
    for module, names in re.findall(r"use (?:self::)?(\w+)::([^;]+);", parent):
        if module in modules:
            homes |= {name: module for name in re.findall(r"\w+", names) if name not in modules}
    own_path = "".join(f"{part}::" for part in folder.relative_to(root).parts)
    graph = {}
    for module in modules:
        names = set()
        for file in [*folder.glob(f"{module}.rs"), *folder.glob(f"{module}/**/*.rs")]:
            is_child = file.parent == folder or file == folder / module / "mod.rs"
            code = re.sub(r"//.*", "", file.read_text().split("#[cfg(test)]")[0])
            for start, middle, end in PATH.findall(code):
                if start == "crate" and middle.startswith(own_path):
                    rest = middle.removeprefix(own_path) + end
                elif start == "super" and is_child:
                    rest = middle + end
                else:
                    continue
                names.update(
                    re.findall(r"(?:^|[{,]\s*)(\w+)", rest if rest[0] == "{" else rest.split("::")[0])
                )
        graph[module] = {homes[name] for name in names if name in homes} - {module}
    return graph


def test_no_modules_form_a_circle():
    roots = [lib.parent for lib in REPOSITORY.glob("*/*/src/lib.rs")]
    assert len(roots) > 10
    circles = []
    for root in roots:
        for folder in [root, *(file.parent for file in root.rglob("mod.rs"))]:
            try:
                graphlib.TopologicalSorter(imports(folder, root)).prepare()
            except graphlib.CycleError as error:
                circles.append((str(folder.relative_to(REPOSITORY)), error.args[1]))
    assert circles == []


def test_a_circle_through_a_re_export_is_seen(tmp_path):
    (tmp_path / "lib.rs").write_text("mod a;\nmod b;\npub use a::Thing;\n")
    (tmp_path / "a.rs").write_text("use crate::b::other;\n")
    (tmp_path / "b.rs").write_text("use crate::{Thing, elsewhere};\n")
    with pytest.raises(graphlib.CycleError):
        graphlib.TopologicalSorter(imports(tmp_path, tmp_path)).prepare()
