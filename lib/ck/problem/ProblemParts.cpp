// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/ProblemParts.h"
#include "core/NearestName.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::ck {

Expected<Int> parseSize(StringRef Name, StringRef Text) {
  Int Size = 0;
  if (Text.getAsInteger(10, Size) || Size < 0 || Size > INT32_MAX)
    return createStringError(
        formatv("{0} is '{1}', but must be a whole number of at most {2}", Name,
                Text, INT32_MAX));
  return Size;
}

Expected<LayoutKind> parseInputLayout(StringRef Text) {
  switch (Layout::fromTag(tagNamed(Kind::Layout, Text.upper())).Kind) {
  case LayoutKind::NHWC:
  case LayoutKind::NHWGC:
    return LayoutKind::NHWGC;
  case LayoutKind::NCHW:
  case LayoutKind::NGCHW:
    return LayoutKind::NGCHW;
  case LayoutKind::GNHWC:
    return LayoutKind::GNHWC;
  default:
    return unknownName("input layout", Text,
                       {"NHWGC", "NGCHW", "GNHWC", "NHWC", "NCHW"});
  }
}

Expected<Problem> completed(Problem Sizes) {
  if (Text Fault = completeProblem(Sizes); !Fault.empty())
    return createStringError(Twine(Fault.view()));
  return Sizes;
}

} // namespace tilelint::ck
