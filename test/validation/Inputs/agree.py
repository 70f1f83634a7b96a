"""Checks that the plugin, `tilelint validate` and validation.hpp give one verdict on each row.

    agree.py WORK PLUGIN LIB --seed N --count N     random changes to the rows beside this file
    agree.py WORK PLUGIN LIB --corpus DIR --every N
"""
import argparse
import collections
import json
import pathlib
import random
import re
import subprocess
import sys

HERE = pathlib.Path(__file__).parent
DEVICE = "ck::tensor_operation::device::"
TARGETS = [None, "gfx908", "gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201", "gfx90a,gfx1100"]
NUMBERS = [-1, 0, 1, 2, 3, 4, 8, 16, 32, 64, 96, 128, 256, 512, 2**31 - 1]
# A name is replaced by another of its group.
NAMES = [
    "ck::half_t ck::bhalf_t float double int8_t int32_t ck::f8_t Own::Type".split(),
    ["ck::tensor_layout::convolution::" + name for name in
     "NHWGC GNHWC NGCHW NDHWGC GKYXC GKCYX NHWGK GNHWK NGKHW G_K".split()],
    ["ck::tensor_operation::element_wise::" + name for name in
     ("PassThrough", "Scale", "Bilinear")],
    ["ck::Tuple<>", "ck::Tuple<Own::Type>", "ck::Tuple<ck::tensor_layout::convolution::G_K>"],
    [DEVICE + "ConvolutionForwardSpecialization::" + name for name in
     ("Default", "Filter1x1Stride1Pad0", "Filter3x3")],
    [DEVICE + "GemmSpecialization::" + name for name in ("Default", "MNKPadding")],
    ["ck::BlockGemmPipelineVersion::v%d" % n for n in range(1, 6)],
    ["ck::BlockGemmPipelineScheduler::" + name for name in ("Intrawave", "Interwave")],
]


def mutate(value, rng):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.choice(NUMBERS)
    if isinstance(value, list):
        at = rng.randrange(len(value))
        return value[:at] + rng.choice([[rng.choice(NUMBERS)]] * 5 + [[], [1, 1]]) + value[at + 1:]
    return rng.choice(next((group for group in NAMES if value in group), [value]))


def random_rows(seed, count):
    rng = random.Random(seed)
    bases = [json.loads(line) for line in (HERE / "rows.jsonl").read_text().splitlines()]
    settings = [(year, target) for year in ("2024", "2026") for target in rng.sample(TARGETS, 3)]
    for number in range(count):
        year, target = rng.choice(settings)
        base = rng.choice([row for row in bases
                           if year == "2026" or "Wmma_CShuffle_V3" not in row["template"]])
        args = dict(base["args"])
        for name in rng.sample(sorted(args), rng.randrange(3)):
            args[name] = mutate(args[name], rng)
        yield {**base, "id": number, "ck": year, "target": target, "args": args}


def literal(value):
    if isinstance(value, list):
        return "ck::Sequence<%s>" % ", ".join(map(str, value))
    return json.dumps(value) if isinstance(value, bool) else str(value)


def run(command, **more):
    return subprocess.run(command, capture_output=True, text=True, **more)


def compare(rows, declarations, options):
    """The rows share a revision and a target. Returns how many are illegal."""
    year, target = rows[0]["ck"], rows[0]["target"]
    answers = run(["tilelint", "validate", "-"], input="\n".join(map(json.dumps, rows)))
    legal = [json.loads(line).get("legal") for line in answers.stdout.splitlines()]
    if len(legal) != len(rows) or None in legal:
        sys.exit("validate did not answer each row: " + answers.stderr)

    # The plugin is asked by its warnings, and the header by assertions. The plugin
    # leaves a row alone that is given to the header, so that takes two compiles.
    source = options.work / f"rows-{year}-{target}.cpp"
    lines = [f"using Op{i} = {DEVICE}{row['template']}"
             f"<{', '.join(map(literal, row['args'].values()))}>; "
             f"ASK(Op{i}, {literal(legal[i])});"
             for i, row in enumerate(rows)]
    header = options.work / "declarations.h"
    header.write_text(declarations + "#include <tilelint/validation.hpp>\n")
    source.write_text("\n".join(lines) + "\n")
    flags = [f"-DTILELINT_CK={year}", f"-fplugin-arg-tilelint-ck={year}"]
    if target:
        flags += [f'-DTILELINT_TARGET="{target}"', f"-fplugin-arg-tilelint-target={target}"]
    command = ["clang++", "-std=c++17", "-fsyntax-only", "-ferror-limit=0", *flags,
               "-fno-caret-diagnostics", f"-I{options.lib}", "-include", header, source]
    asserted = run([*command, "-DASK(Op,Legal)=static_assert("
                    "ck::validation::TemplateParameterValidator<Op>::IsValid() == Legal)"])
    if asserted.returncode != 0:
        sys.exit("the header and validate disagree:\n" + asserted.stderr[:4000])
    compiled = run([*command, "-DASK(Op,Legal)=", f"-fplugin={options.plugin}"], check=True)
    findings = re.findall(r"\.cpp:(\d+):\d+: warning: .*\[tilelint-", compiled.stderr)
    warned = {int(line) - 1 for line in findings}
    for i, row in enumerate(rows):
        if legal[i] == (i in warned):
            sys.exit(f"the plugin and validate disagree on {row['id']}, {source}:{i + 1}")
    return len(warned)


def main():
    parser = argparse.ArgumentParser()
    for name in ("work", "plugin", "lib", "--corpus"):
        parser.add_argument(name, type=pathlib.Path)
    for name in ("--seed", "--count", "--every"):
        parser.add_argument(name, type=int, default=1)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)

    if options.corpus:
        sys.dont_write_bytecode = True
        sys.path.insert(0, str(options.corpus.parent / "tools"))
        from standins import ck_header
        files = sorted(options.corpus.glob("ck-*.jsonl"))
        lines = [line for file in files for line in file.read_text().splitlines()]
        rows = [json.loads(line) for line in lines[::options.every]]
    else:
        rows = list(random_rows(options.seed, options.count))

        def ck_header(rows):
            stand_in = (HERE / "../../Inputs/ck.hpp").resolve()
            return ("#define CK_2026\n" * (rows[0]["ck"] == "2026")
                    + f'#include "{stand_in}"\nnamespace Own {{ struct Type; }}\n')

    groups = collections.defaultdict(list)
    for row in rows:
        groups[row["ck"], row["target"]].append(row)
    illegal = sum(compare(group, ck_header(group), options) for group in groups.values())
    print(f"agreed on {len(rows) - illegal} legal and {illegal} illegal rows")


main()
