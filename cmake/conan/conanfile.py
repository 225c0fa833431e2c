"""A Conan 2 recipe of the source tree that it lies in."""
import re
from pathlib import Path

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.cmake import CMake, CMakeToolchain, cmake_layout
from conan.tools.files import copy, rmdir


class Cellfall(ConanFile):
    name = "cellfall"
    description = "A bitboard engine for puzzle games"
    license = "MIT"
    package_type = "header-library"
    settings = "os", "arch", "compiler", "build_type"
    options = {"simd": [True, False], "json": [True, False]}
    default_options = {"simd": True, "json": True}

    def set_version(self):
        config = Path(self.recipe_folder, "../../include/cellfall/core/config.hpp").read_text()
        self.version = re.search(r'version = "(.*)"', config)[1]

    def export_sources(self):
        for pattern in ("CMakeLists.txt", "LICENSE", "*.md", "cmake/*", "include/*", "docs/*", "examples/*"):
            copy(self, pattern, Path(self.recipe_folder, "../..").resolve(), self.export_sources_folder,
                 excludes=(".*", "build", "tests"))

    def requirements(self):
        if self.options.simd:
            self.requires("xsimd/[>=8.1]")
        if self.options.json:
            self.requires("nlohmann_json/[>=3.11]")

    def validate(self):
        check_min_cppstd(self, 20)

    def package_id(self):
        self.info.clear()

    def layout(self):
        cmake_layout(self)

    def generate(self):
        toolchain = CMakeToolchain(self)
        for option in ("EXAMPLES", "TESTS", "DOWNLOAD"):
            toolchain.cache_variables[f"CELLFALL_{option}"] = False
        toolchain.generate()

    def build(self):
        CMake(self).configure()

    def package(self):
        CMake(self).install()
        copy(self, "LICENSE", self.source_folder, Path(self.package_folder, "licenses"))
        rmdir(self, Path(self.package_folder, "share/doc"))

    def package_info(self):
        # Our own CMake package has cellfall::compiled and the back ends' targets, which one made by Conan would lack.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.builddirs = ["share/cmake/cellfall"]
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
