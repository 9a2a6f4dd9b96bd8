"""The Conan 2 recipe: conan create packaging/conan"""

import re
from pathlib import Path
from typing import Any

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.files import copy


class Anagura(ConanFile):  # type: ignore[misc]
    name = "anagura"
    description = "Dungeon generator: always connected, the same map everywhere"
    license = "MIT"
    topics = ("dungeon", "roguelike", "procedural", "header-only")
    package_type = "header-library"
    settings: Any = "compiler"  # Conan puts an object in its place.
    no_copy_source = True

    def _checkout(self) -> Path:
        return Path(self.recipe_folder).parents[1]

    def set_version(self) -> None:
        header = self._checkout() / "include/anagura/version.hpp"
        parts = re.findall(r"#define \w+ (\d+)", header.read_text("utf-8"))
        self.version = ".".join(parts)

    def export_sources(self) -> None:
        for pattern in ("include/*", "cmake/compiled.cmake", "LICENSE"):
            copy(self, pattern, self._checkout(), self.export_sources_folder)

    def validate(self) -> None:
        if self.settings.compiler.get_safe("cppstd"):
            check_min_cppstd(self, 17)

    def package_id(self) -> None:
        self.info.clear()

    def package(self) -> None:
        package = Path(self.package_folder)
        copy(self, "include/*", self.source_folder, package)
        copy(self, "cmake/*", self.source_folder, package)
        copy(self, "LICENSE", self.source_folder, package / "licenses")

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
        # It adds anagura::compiled, which the game's own compiler builds.
        modules = ["cmake/compiled.cmake"]
        self.cpp_info.set_property("cmake_build_modules", modules)
