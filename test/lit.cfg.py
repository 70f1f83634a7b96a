# flake8: noqa: F821 (lit provides `config`)
import os

import lit.formats

source, binary = config.tilelint_source_dir, config.tilelint_binary_dir

config.name = "tilelint"
config.test_format = lit.formats.ShTest(execute_external=True)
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
if lit_config.params.get("slow"):
    config.available_features.add("slow")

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
    ("%cmake", config.cmake),
    ("%llvm-major", config.llvm_major),
    ("%inputs", inputs),
    ("%corpus", os.path.join(shared, "corpus")),
    ("%score", f"{config.python} {shared}/tools/score --plugin {plugin} --clang clang++"),
    ("%python", config.python),
    ("%root", source),
    ("%build", binary),
]
