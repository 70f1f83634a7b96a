// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/Archive.h"
#include "driver/files/Results.h"
#include "gtest/gtest.h"

using namespace tilelint;

namespace {

FileResult sampleResult() {
  FileResult Result;
  ReportedFinding &F = Result.Findings.emplace_back();
  F.Rule = "tilelint-ck-kpack";
  F.Main.Where = {"a\xff.cpp", {1, 2, 3, 4}, {}};
  F.Main.Edits.push_back({F.Main.Where,
                          std::string("25\0"
                                      "6",
                                      4),
                          ~0ULL});
  F.Notes.resize(2);
  Result.Symbols = {0, 300, ~0ULL};
  Result.IsParsed = true;
  return Result;
}

TEST(Archive, AResultSurvivesBeingWrittenAndRead) {
  FileResult Sent = sampleResult();
  FileResult Back = decode<FileResult>(encode(Sent)).value_or(FileResult());
  ASSERT_EQ(Back.Findings.size(), 1U);
  EXPECT_EQ(Back.Findings[0].Main.Edits, Sent.Findings[0].Main.Edits);
  EXPECT_EQ(Back.Symbols, Sent.Symbols);
  EXPECT_TRUE(Back.IsParsed);
  EXPECT_EQ(encode(Back), encode(Sent));
}

TEST(Archive, RefusesWhatIsCutOrTooLong) {
  std::string Bytes = encode(sampleResult());
  for (size_t Size = 0; Size < Bytes.size(); ++Size)
    EXPECT_FALSE(decode<FileResult>(Bytes.substr(0, Size)).has_value()) << Size;
  EXPECT_FALSE(decode<FileResult>(Bytes + '\0').has_value());
  EXPECT_FALSE(decode<FileResult>(encode(uint64_t{1} << 60)).has_value());
}

TEST(Archive, ANumberOfOverTenBytesIsRefused) {
  EXPECT_EQ(decode<uint64_t>(std::string(9, '\x80') + '\x01'), 1ULL << 63);
  EXPECT_FALSE(decode<uint64_t>(std::string(10, '\x80') + '\0'));
}

} // namespace
