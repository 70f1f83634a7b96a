// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/ProblemText.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace tilelint::ck;

namespace {

std::string read(StringRef Text) {
  Expected<Problem> Sizes = parseProblem(Text);
  return Sizes ? spell(*Sizes) : toString(Sizes.takeError());
}

TEST(ProblemText, ReadsNamedSizes) {
  const char *Stem = "G=1 N=32 C=3 K=64 input=224x224 filter=7x7 stride=2x2 "
                     "pad=3x3 output=112x112";
  EXPECT_EQ(read(Stem), Stem);
  EXPECT_EQ(read("n=32,c=3,k=64,h=224,w=224,y=7,x=7,stride=2,pad=3"), Stem);
  EXPECT_EQ(read(" N = 32; C=3 K=64\r\ninput=224, 224 filter=7 strides=2X2 "
                 "pad_h=3 pad_w=3 "),
            Stem);
  EXPECT_EQ(read("C=1 K=2 W=9 X=3 dilation=2 left_pad=1"),
            "G=1 N=1 C=1 K=2 input=9 filter=3 dilation=2 left_pad=1 output=6");
  EXPECT_EQ(
      read("G=4 C=1 K=2 D=3 Hi=4 Wi=5 filter=1x2x3 type=bf16 layout=nchw"),
      "G=4 N=1 C=1 K=2 input=3x4x5 filter=1x2x3 output=3x3x3 type=bhalf_t "
      "layout=NGCDHW");
  EXPECT_EQ(read("C=1 K=2 input=8x8 output=4x4"),
            "G=1 N=1 C=1 K=2 input=8x8 output=4x4");
}

TEST(ProblemText, ReadsMIOpenDriverCommands) {
  const char *Flags = " -n 8 -c 64 -H 56 -W 28 -k 128 -y 3 -x 1 -p 1 -q 0 -u 2 "
                      "-v 1 -l 1 -j 1 -m conv -g 32 -F 1 -t 1";
  const char *Sizes = "G=32 N=8 C=2 K=4 input=56x28 filter=3x1 stride=2x1 "
                      "pad=1x0 output=28x28 type=half_t";
  for (std::string Start :
       {"convfp16", "./bin/MIOpenDriver convfp16",
        "MIOpenDriver.exe convfp16 \\\n ",
        "MIOpen(HIP): Command [LogCmdConvolution] /opt/MIOpenDriver convfp16"})
    for (const char *End : {"", "\r\n", " > log 2>&1", " --gpualloc 1"})
      EXPECT_EQ(read(Start + Flags + End), Sizes);
  EXPECT_EQ(read("MIOpenDriver convbfp16 -n 1 -c 4 --in_d 8 -H 9 -W 10 -k 4 -@ "
                 "2 -y 3 -x 3 -# 2 -$ 1 --spatial_dim=3 --in_layout NDHWC"),
            "G=1 N=1 C=4 K=4 input=8x9x10 filter=2x3x3 stride=2x1x1 pad=1x0x0 "
            "output=5x7x8 type=bhalf_t layout=NDHWGC");
  // The driver ignores -z for a dilated filter.
  EXPECT_EQ(read("MIOpenDriver conv -H 4 -W 4 -p 2 -q 2 -l 2 -j 2 -z valid"),
            "G=1 N=100 C=3 K=32 input=4x4 filter=3x3 dilation=2x2 pad=2x2 "
            "output=4x4 type=float");
  EXPECT_EQ(
      read(
          "MIOpenDriver conv -H 4 -W 4 -y 1 -x 1 -p 2 -q 2 -l 2 -j 2 -z valid"),
      "G=1 N=100 C=3 K=32 input=4x4 filter=1x1 dilation=2x2 output=4x4 "
      "type=float");
  EXPECT_EQ(read("MIOpenDriver conv -z same"),
            "G=1 N=100 C=3 K=32 input=32x32 filter=3x3 pad=1x1 output=32x32 "
            "type=float");
}

TEST(ProblemText, NamesTheFault) {
  std::pair<std::string, const char *> Cases[] = {
      {"", "C is missing"},
      {"resnet", "'resnet' is not of the form NAME=SIZE"},
      {"C=1 K=1", "the input's size is missing"},
      {"C=1 K=1 H=4 filter=1", "W is missing"},
      {"C=1 K=1 input=4x4 Y=1", "X is missing"},
      {"C=1 K=1 W=4 Y=1 X=1", "Y is given, but the input is 1-D"},
      {"C=1 K=1 W=4 input=4 X=1", "W and input are both given"},
      {"C=1 c=2", "C is given twice"},
      {"C=1 K=1 W=4 X=1 strde=2", "did you mean 'stride'"},
      {"C=1.5 K=1 W=4 X=1", "C is '1.5'"},
      {"C= K=1 W=4 X=1", "C is 'K=1'"},
      {"C=4294967297 K=1 W=4 X=1", "at most 2147483647"},
      {"C=0 K=1 W=4 X=1", "C is 0"},
      {"C=1 K=1 W=4 X=1 pad=-1", "pad is '-1'"},
      {"C=1 K=1 W=4 X=3 dilation=2", "the filter covers 5 elements"},
      {"C=1 K=1 input=4x4 filter=1x1x1", "filter has 3 sizes"},
      {"C=1 K=1 input=4x4x4x4 filter=1", "1, 2 or 3 dimensions"},
      {"C=1 K=1 W=4 X=3 Wo=4", "these sizes give 2"},
      {"C=1 K=1 W=4 X=1 type=f61", "unknown type 'f61'"},
      {"C=1 K=1 W=4 X=1 layout=GKYXC", "unknown input layout"},
      {"MIOpenDriver", "unknown convolution of MIOpenDriver"},
      {"MIOpenDriver bnorm -n 1", "'bnorm'"},
      {"MIOpenDriver conv -F 8", "-F is 8"},
      {"M=1 N=1", "K is missing"},
      {"M=0 N=1 K=1", "M is 0"},
      {"M=1 N=1 K=1 filter=3", "filter belongs to a convolution"},
      {"N=1 K=1 stride_a=4", "stride_a belongs to a GEMM, but M is missing"},
      {"M=1 N=1 K=1 layout=NHWC", "as in layout=RCR"},
      {"M=1 N=1 K=1 split_k=0", "split_k is 0"},
      {"C=1 K=1 W=4 X=1 direction=back", "unknown direction 'back'"},
      {"MIOpenDriver conv -m trans", "backward"},
      {"MIOpenDriver conv -g 2", "-g 2 must divide both -c 3"},
      {"MIOpenDriver conv -n", "-n has no value"},
      {"MIOpenDriver conv -n -c 3", "found '3'"},
      {"MIOpenDriver conv --batchsiz 3", "did you mean '--batchsize'"},
      {"MIOpenDriver conv -u 0 -z same", "a stride is 0"},
      {std::string(MaxProblemLength + 1, ' '), "longer than 4096 bytes"}};
  for (const auto &[Text, Fault] : Cases)
    EXPECT_NE(read(Text).find(Fault), std::string::npos) << read(Text);
}

TEST(ProblemText, GemmsAndDirectionsAreReadBackAsTheyAreSpelled) {
  for (const char *Text : {"M=3 N=2 K=1",
                           "M=3 N=2 K=1 batch=4 split_k=2 stride_a=8 "
                           "stride_c=9 type=half_t layout=RCR",
                           "G=1 N=1 C=1 K=1 input=4 filter=1 output=4 "
                           "direction=fwd+bwd_weight split_k=2"})
    EXPECT_EQ(read(Text), Text);
  EXPECT_EQ(read("k=1, m=3, n=2, KBatch=2, StrideE=5"),
            "M=3 N=2 K=1 split_k=2 stride_c=5");
  EXPECT_NE(
      read("MIOpenDriver conv -F 6").find("direction=bwd_data+bwd_weight"),
      std::string::npos);
}

} // namespace
