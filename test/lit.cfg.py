# flake8: noqa: F821 (lit provides `config`)
import glob
import os
import shutil
import sys

source, binary = config.tilelint_source_dir, config.tilelint_binary_dir
sys.path.append(os.path.join(source, "test"))
sys.dont_write_bytecode = True
from bash_format import BashTest  # noqa: E402

config.name = "tilelint"
config.test_format = BashTest()
config.suffixes = [".cpp", ".test"]
config.excludes = ["Inputs", "unit"]
config.test_source_root = os.path.join(source, "test")
config.test_exec_root = os.path.join(binary, "test")
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(binary, "bin"), config.llvm_tools_dir, os.environ["PATH"]])
config.available_features.add(f"llvm-{config.llvm_major}")

if config.asan_runtime:
    # The programs that load our libraries are not sanitized, and Clang leaks by design.
    config.available_features.add("asan")
    config.environment["LD_PRELOAD"] = config.asan_runtime
    config.environment["ASAN_OPTIONS"] = config.asan_options + ":detect_leaks=0"
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

slow = bool(lit_config.params.get("slow"))
if slow:
    config.available_features.add("slow")
if all(map(shutil.which, ["cpack", "dpkg-shlibdeps", "file"])) and config.llvm_tools_dir.startswith(
        "/usr/lib/llvm-"):
    config.available_features.add("cpack-deb")

if not any(os.path.isdir(f"{prefix}/include/hip") for prefix in ["/opt/rocm", "/usr/local", "/usr"]):
    config.available_features.add("no-hip")

config.available_features.update(filter(shutil.which, ["ccache", "git", "nvim", "pre-commit"]))

# An LLVM of another supported version, to load the libraries into by mistake.
for directory in glob.glob("/usr/lib/llvm-*/bin"):
    major = directory.split("/")[3].removeprefix("llvm-")
    if major.isdigit() and int(major) >= 19 and major != config.llvm_major and all(
            shutil.which(tool, path=directory) for tool in ["clang++", "clang-tidy", "clangd"]):
        config.available_features.add("other-llvm")
        config.substitutions.append(("%other-llvm", directory))

shared = os.path.normpath(os.path.join(source, "..", "shared"))
if os.path.isdir(os.path.join(shared, "corpus")):
    config.available_features.add("corpus")

plugin = os.path.join(binary, "lib", "tilelint.so")
inputs = os.path.join(source, "test", "Inputs")
compile_only = f"clang++ -std=c++17 -fsyntax-only -I{inputs} -fplugin={plugin}"
config.substitutions += [
    ("%lint", compile_only),
    ("%verify", f"{compile_only} -Xclang -verify"),
    ("%opt-", "-fplugin-arg-tilelint-"),
    ("%plugin", plugin),
    ("%tidy", f"clang-tidy --quiet --load={binary}/lib/tilelint-tidy.so"),
    ("%status", os.path.join(inputs, "expect-status")),
    ("%programs", "300" if slow else "30"),
    ("%stride", "1" if slow else "11"),
    ("%cmake", config.cmake),
    ("%llvm-major", config.llvm_major),
    ("%inputs", inputs),
    ("%corpus", os.path.join(shared, "corpus")),
    ("%score", f"{config.python} {shared}/tools/score --plugin {plugin} --clang clang++"),
    ("%python", config.python),
    ("%root", source),
    ("%build", binary),
]
