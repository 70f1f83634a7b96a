// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/ForkTree.h"
#include "InFolder.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace tilelint;

namespace {

class ForkTreeTest : public InFolder {
protected:
  void SetUp() override {
    InFolder::SetUp();
    write("ck/base.hpp", "#pragma once\n#include <vector>\n");
    write("ck/gemm.hpp", "#pragma once\n#include \"ck/base.hpp\"\n");
    write("ck/conv.hpp",
          "#ifndef CONV\n#define CONV\n#include \"ck/base.hpp\"\n#endif\n");
    write("ck/table.hpp", "#include \"ck/gemm.hpp\"\n");
  }

  /// The library headers of a node, and then its branches in parentheses. A
  /// leaf is the number of its files.
  static std::string shapeOf(const ForkTree &Tree) {
    if (Tree.Branches.empty())
      return std::to_string(Tree.Files.size());
    return join(Tree.Shared.Headers, "") + "(" +
           join(map_to_vector(Tree.Branches, shapeOf), " ") + ")";
  }

  std::string plan(ArrayRef<StringRef> Texts, unsigned Jobs = 1) {
    std::vector<Source> Sources(Texts.size());
    for (auto [Index, File] : enumerate(Sources)) {
      File.Path = write("src/" + Twine(Index) + ".cpp", Texts[Index]);
      File.Command.Essential = {("-I" + Root).str()};
    }
    std::vector<const Source *> Pointers;
    append_range(Pointers, make_pointer_range(Sources));
    std::vector<std::string> Shapes;
    for (const ForkGroup &Group :
         formGroups(Pointers, divideCeil(Sources.size(), Jobs), {}))
      Shapes.push_back(shapeOf(Group.Tree));
    return join(Shapes, " ");
  }

  static constexpr StringRef Gemm = "#include \"ck/gemm.hpp\"\n",
                             Conv = "#include \"ck/conv.hpp\"\n";
};

TEST_F(ForkTreeTest, FilesPartWaysWhereTheirHeadersDo) {
  EXPECT_EQ(plan({Gemm, Conv, Gemm}),
            "<ck/base.hpp><vector>(<ck/gemm.hpp>(2) 1)");
}

TEST_F(ForkTreeTest, LooksThroughHeadersThatCannotBeShared) {
  write("src/local.hpp", "#include \"ck/table.hpp\"\nint Declared;\n");
  EXPECT_EQ(plan({"#include \"local.hpp\"\n", "#include \"ck/table.hpp\"\n"}),
            "<ck/gemm.hpp><ck/base.hpp><vector>(1 1)");
}

TEST_F(ForkTreeTest, SharesNothingThatAMacroMayChange) {
  write("src/config.hpp", "#define WIDE\n");
  for (StringRef Before :
       {"#define WIDE\n", "#undef WIDE\n", "#include \"config.hpp\"\n",
        "#if A\n#include \"config.hpp\"\n#endif\n", "#include CONFIG\n",
        "#if A\n"})
    EXPECT_EQ(plan({Gemm, (Before + Gemm).str()}), "1 1") << Before.str();
}

TEST_F(ForkTreeTest, FilesThatDefineTheSameMacrosShare) {
  std::string Wide = "#define WIDE 1\n";
  EXPECT_EQ(plan({Wide + Gemm.str(), Wide + Conv.str(),
                  "#define WIDE 0\n" + Gemm.str()}),
            "<ck/base.hpp><vector>(1 1) 1");
}

TEST_F(ForkTreeTest, KeepsLikeFilesInOneJob) {
  EXPECT_EQ(plan({Gemm, Conv, Gemm, Conv}, /*Jobs=*/2),
            "<ck/gemm.hpp><ck/base.hpp><vector>(2) "
            "<ck/conv.hpp><ck/base.hpp><vector>(2)");
}

} // namespace
