"""Inputs for utils/bench, written against the tests' stand-in headers."""

import itertools
import json

STANDARD_HEADERS = "#include <map>\n#include <memory>\n#include <string>\n#include <vector>\n"
LIBRARIES = STANDARD_HEADERS + '#include "ck-rows.hpp"\n#include "pto-linx.h"\n'
NEITHER_LIBRARY = STANDARD_HEADERS + """
int count(const std::vector<std::string> &Words) {
  std::map<std::string, std::shared_ptr<int>> Seen;
  for (const std::string &Word : Words)
    Seen[Word] = std::make_shared<int>(1);
  return Seen.size();
}
"""


def instances(count: int, threads: int = 256) -> str:
    return "".join(f"struct L{i}; Xdl<FRONT_WITH(L{i}), {threads}, AFTER_BLOCK> Op{i};\n"
                   for i in range(count))


def pack(count: int) -> str:
    """One row, used with each value of a pack."""
    return ("template <int> struct Layout;\n"
            "template <int... I> using Rows = List<\n"
            "    Xdl<FRONT_WITH(Layout<I>), 256, AFTER_BLOCK>...>;\n"
            f"Rows<{', '.join(map(str, range(count)))}> *All;\n")


def calls(count: int) -> str:
    return "".join(f"void k{i}(Vec<float, 16, 16> &A) {{ TADD(A, A, A); }}\n" for i in range(count))


def tunings() -> list[str]:
    """Rows for `validate`, most of them illegal."""
    copy = [[4, 64, 1], [1, 0, 2], [1, 0, 2], 2, 8, 8, 1]
    front = [2, "NHWGC", "GKYXC", [], "NHWGK", "F16", "F16", "F32", "F16", [], "F16",
             *["PassThrough"] * 3, "Default", "MNKPadding", 1]
    return [json.dumps({"template": "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle", "args": [
        *front, *tile, 32, 8, 8, 32, 32, 2, 2, *copy, *copy, 1, 1, [1, 32, 1, 8], 8]})
        for tile in itertools.product([64, 128, 256], repeat=3)]
